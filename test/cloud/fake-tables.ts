import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answerAwsCall, dynamodbService } from '../../infra/local/aws/json-protocol';
import { EmbeddedDatabase } from '../../infra/local/dynamodb/embedded';
import { close, listen, listener } from '../../infra/local/http';

/** An account's tables, on the real engine. Each comes to be when it is first named. */
export async function fakeTables() {
  const folder = await mkdtemp(join(tmpdir(), 'ovation-tables-'));
  const tables = new Map();
  const each = (act) => Promise.all([...tables.values()].map((opening) => opening.then(act)));

  async function call(operation, input) {
    const [write] = Object.values(input.TransactItems?.[0] ?? {});
    const name = (write ?? input).TableName ?? Object.keys(input.RequestItems)[0];
    if (!tables.has(name)) tables.set(name, EmbeddedDatabase.open(join(folder, name), name));
    return (await tables.get(name)).call(operation, input);
  }

  const services = dynamodbService({ call });
  const server = createServer(listener((request) => answerAwsCall(request, services)));
  return {
    url: await listen(server, 0),
    clear: () => each((table) => table.clear()),
    async close() {
      await close(server);
      await each((table) => table.close());
      await rm(folder, { recursive: true });
    },
  };
}
