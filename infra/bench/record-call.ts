import type {
  BatchGetCommandInput,
  BatchGetCommandOutput,
  QueryCommandInput,
  QueryCommandOutput,
} from '@aws-sdk/lib-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import type { Database } from '../local/dynamodb/protocol';
import { keyOf } from '../local/dynamodb/table';
import { names } from '../local/environment';
import type { Call, Use } from './model/calls';
import { placeOf, readUnitsFor, writeUses, type Row } from './model/units';

interface Write {
  Item?: Row;
  Key?: Row;
  ConditionExpression?: string;
}

export type Input = Write &
  Partial<QueryCommandInput & BatchGetCommandInput> & { TransactItems?: Record<string, Write>[] };
export type Output = Partial<QueryCommandOutput & BatchGetCommandOutput> & { Item?: Row };

function itemRead(key: Row, found: Row | undefined, consistent = false): Use {
  return { ...placeOf(key), readUnits: readUnitsFor([found], consistent), writeUnits: 0 };
}

function readUses(input: Input, output: Output): Use[] {
  if (input.Key) return [itemRead(input.Key, output.Item, input.ConsistentRead)];
  const batch = input.RequestItems?.[names.table];
  if (batch) {
    const rows = output.Responses?.[names.table] ?? [];
    const found = new Map(rows.map((row) => [placeOf(row).item, row]));
    return (batch.Keys ?? []).map((key) =>
      itemRead(key, found.get(placeOf(key).item), batch.ConsistentRead),
    );
  }
  const partition = [input.IndexName ?? [], input.ExpressionAttributeValues?.[':pk']].flat();
  const readUnits = readUnitsFor(output.Items ?? [], input.ConsistentRead ?? false);
  return [{ partition: partition.join(':'), readUnits, writeUnits: 0 }];
}

async function stored(database: Database, key: Row): Promise<Row | undefined> {
  const input = { TableName: names.table, Key: marshall(key) };
  const { Item } = (await database.call('GetItem', input)) as { Item?: never };
  return Item && unmarshall(Item);
}

/** Call before a command goes out, and call the result with its output, if any, once it is back. */
export async function watchCall(
  database: Database,
  command: string,
  input: Input,
): Promise<(output: Output) => Promise<Call>> {
  if (/^(Get|BatchGet|Query)/.test(command)) {
    return async (output) => ({ kind: 'read', uses: readUses(input, output) });
  }
  if (!/^(Put|Update|Delete|TransactWrite)/.test(command)) {
    throw new Error(`The recorder cannot price ${command}.`);
  }
  const inTransaction = input.TransactItems !== undefined;
  const writes = await Promise.all(
    (input.TransactItems?.flatMap((member) => Object.values(member)) ?? [input]).map(
      async (write) => {
        const key = keyOf(write.Item ?? write.Key ?? {});
        const versioned = write.ConditionExpression?.startsWith('version =');
        return { key, versioned, before: await stored(database, key) };
      },
    ),
  );
  return async () => {
    const uses = writes.map(async ({ key, before, versioned }) =>
      writeUses(key, { before, after: await stored(database, key) }, { inTransaction, versioned }),
    );
    const kind = inTransaction ? 'transaction' : 'write';
    return { kind, uses: (await Promise.all(uses)).flat() };
  };
}
