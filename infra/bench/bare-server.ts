import { createServer } from 'node:http';
import { now, randomId } from '#functions/base/ids';
import { book } from '#functions/store/ledger-writes';
import { listEntries, type Entry } from '#functions/store/entities/entries';
import { commit } from '#functions/store/transaction';
import type { Person } from '../../test/app';
import { json, listen, listener, readBody } from '../local/http';

/** Makes a gift's transaction and nothing else: no sign-in, no reads, no checks, no receipt. */
export async function bareServer(viewers: Person[]): Promise<string> {
  const samples = new Map<string | undefined, Entry | undefined>();
  for (const { id, token } of viewers) {
    const entries = await listEntries(`user:${id}`);
    samples.set(
      `Bearer ${token}`,
      entries.find(({ kind }) => kind === 'gift'),
    );
  }
  const server = createServer(
    listener(async (request) => {
      await readBody(request);
      const sample = samples.get(request.headers.authorization) as Entry;
      const entry = { ...sample, id: `g${randomId()}`, at: now() };
      await commit(book([entry], { covers: -entry.amount }));
      return json(200, {});
    }),
  );
  return listen(server, 0);
}
