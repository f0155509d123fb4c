import type { CreateTableInput, KeySchemaElement } from '@aws-sdk/client-dynamodb';
import { tableDefinition } from '#functions/store/definition';

interface Keys {
  partitionKey: string;
  sortKey: string;
}

const keySchema = ({ partitionKey, sortKey }: Keys): KeySchemaElement[] => [
  { AttributeName: partitionKey, KeyType: 'HASH' },
  { AttributeName: sortKey, KeyType: 'RANGE' },
];

export function describeTable(name: string): CreateTableInput {
  const indexes = Object.entries<Keys & { projects: readonly string[] }>(tableDefinition.indexes);
  return {
    TableName: name,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: keySchema(tableDefinition),
    AttributeDefinitions: [tableDefinition, ...indexes.map(([, index]) => index)]
      .flatMap(keySchema)
      .map(({ AttributeName }) => ({ AttributeName, AttributeType: 'S' })),
    GlobalSecondaryIndexes: indexes.map(([IndexName, index]) => ({
      IndexName,
      KeySchema: keySchema(index),
      Projection: index.projects.length
        ? { ProjectionType: 'INCLUDE', NonKeyAttributes: [...index.projects] }
        : { ProjectionType: 'KEYS_ONLY' },
    })),
    StreamSpecification: { StreamEnabled: true, StreamViewType: 'KEYS_ONLY' },
  };
}

export function keyOf<Value>(item: Record<string, Value>): Record<string, Value> {
  const { partitionKey, sortKey } = tableDefinition;
  return { [partitionKey]: item[partitionKey] as Value, [sortKey]: item[sortKey] as Value };
}
