import type { Item } from './slot';
import type { Write } from './transaction';

type Update = Extract<Write, { Update: unknown }>;

/** Holds while an item has the version that was read. One that never changed has none. */
export function stillAt(version: number | undefined): { test: string; values: object } {
  return version
    ? { test: 'version = :seen', values: { ':seen': version } }
    : { test: 'attribute_not_exists(version)', values: {} };
}

/** For erasure: replaces an item's `data`, and leaves its indexes, its expiry and any mark alone. */
export function reword({ pk, sk, version }: Item, data: unknown): Update {
  const { test, values } = stillAt(version);
  return {
    Update: {
      Key: { pk, sk },
      UpdateExpression: 'SET #data = :data, version = :next',
      ConditionExpression: `attribute_exists(pk) AND ${test}`,
      ExpressionAttributeNames: { '#data': 'data' },
      ExpressionAttributeValues: { ...values, ':data': data, ':next': (version ?? 0) + 1 },
    },
  };
}
