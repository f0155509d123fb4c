import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { answerAwsCall, dynamodbService } from './aws/json-protocol';
import { EmbeddedDatabase } from './dynamodb/embedded';
import { names, tableEnvironment } from './environment';
import { close, listen, listener } from './http';
import { DataInUseError, openLevel } from './level';
import type { HostOptions } from './parts';

interface TableAddress {
  endpoint: string;
  tableName: string;
  embedded: boolean;
}

export interface LocalTable {
  /** With these variables, the SDK and `functions/store` reach the table. */
  env: Record<string, string>;
  close(): Promise<void>;
}

const addressFile = (dataDir: string): string => join(dataDir, 'table-address.json');

export function noteTableAddress(options: HostOptions, servicesUrl: string): Promise<void> {
  const { dataDir, dynamodbEndpoint, tableName = names.table } = options;
  const address = {
    endpoint: dynamodbEndpoint ?? servicesUrl,
    tableName,
    embedded: !dynamodbEndpoint,
  };
  return writeFile(addressFile(dataDir), JSON.stringify(address));
}

async function readTableAddress(dataDir: string): Promise<TableAddress | undefined> {
  const file = addressFile(dataDir);
  return existsSync(file) ? (JSON.parse(await readFile(file, 'utf8')) as TableAddress) : undefined;
}

/** A data folder's table, through the host that is using it or else by itself. */
export async function openLocalTable(dataDir: string): Promise<LocalTable> {
  const noted = await readTableAddress(dataDir);
  const elsewhere = noted && {
    env: tableEnvironment(noted.endpoint, noted.tableName),
    close: async () => {},
  };
  if (elsewhere && !noted.embedded) return elsewhere;
  try {
    // A host takes this lock first, so it is the one that tells whether a host is running.
    await (await openLevel(dataDir, 'stand-ins')).close();
  } catch (error) {
    if (error instanceof DataInUseError && elsewhere) return elsewhere;
    throw error;
  }

  const tableName = noted?.tableName ?? names.table;
  const database = await EmbeddedDatabase.open(dataDir, tableName);
  const services = dynamodbService(database);
  const server = createServer(listener((request) => answerAwsCall(request, services)));
  return {
    env: tableEnvironment(await listen(server, 0), tableName),
    close: () => close(server).then(() => database.close()),
  };
}
