import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { table } from '#functions/store/table';
import { isFailure, type Database } from '../../infra/local/dynamodb/protocol';
import type { TableCall } from '../table-faults';

const ITEM_MEMBERS = new Set([
  'Key',
  'Keys',
  'Item',
  'Items',
  'ExpressionAttributeValues',
  'ExclusiveStartKey',
  'LastEvaluatedKey',
]);

type Convert = (item: never) => unknown;

function convertItems(value: unknown, convert: Convert, member = ''): unknown {
  if (Array.isArray(value)) return value.map((each) => convertItems(each, convert, member));
  if (typeof value !== 'object' || value === null) return value;
  if (ITEM_MEMBERS.has(member)) return convert(value as never);
  const members = Object.entries(value).filter(([, each]) => each !== undefined);
  // A batch read lists its items under the table's name.
  return Object.fromEntries(
    members.map(([name, each]) => [
      name,
      convertItems(each, convert, member === 'Responses' ? 'Items' : name),
    ]),
  );
}

/**
 * Hands the functions' calls to the same engine without HTTP and request signing, which would take
 * most of a long run's time. Each call first goes through `intercept`.
 */
export function connectDirectly(
  database: Database,
  intercept: (call: TableCall) => Promise<unknown>,
): void {
  async function call(command: string, input: object): Promise<unknown> {
    const typed = convertItems(input, (item) => marshall(item, { removeUndefinedValues: true }));
    try {
      return convertItems(
        await database.call?.(command.replace('Command', ''), typed as object),
        (item) => unmarshall(item),
      );
    } catch (error) {
      if (!isFailure(error)) throw error;
      throw Object.assign(error, error.body, { name: error.body.__type.split('#')[1] });
    }
  }

  Object.assign(table(), {
    send: ({ clientCommand, input }: { clientCommand: object; input: TableCall['input'] }) => {
      const command = clientCommand.constructor.name;
      return intercept({ command, input, send: () => call(command, input) });
    },
  });
}
