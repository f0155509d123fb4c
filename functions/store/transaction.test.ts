import * as z from 'zod';
import { times } from '../../test/books';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { config } from '../base/config';
import { entity, fields } from './entity';
import { take, walkShards } from './query';
import { once } from './entities/receipts';
import { allShards, padded, partition, shardOf } from './keys';
import { record, setting } from './slot';
import { overwrite, read, readAll } from './table';
import { atomically, commit, insert } from './transaction';

useApp();
const counter = setting('test-counter', fields({ count: z.int() }), { count: 0 });
const notes = entity('note', z.unknown());
const note = (id) => record(notes, partition('TEST'), id);
const increment = async (tx) =>
  tx.save(counter(), { count: (await tx.read(counter())).count + 1 }).count;

test('simultaneous changes to one item are all kept', async () => {
  const results = await times(8, () => atomically(increment));
  expect(results.sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a failed condition writes nothing, and names the write that failed', async () => {
  await overwrite(note('taken'), 'first');
  const writes = [insert(note('free'), 'new'), insert(note('taken'), 'second')];

  await expect(commit(writes)).rejects.toMatchObject({
    name: 'ConditionFailed',
    writes: [writes[1]],
  });
  expect(await readAll([note('free'), note('taken')])).toEqual([undefined, 'first']);
});

test('work runs again if an item that it only held has changed', async () => {
  const seen = [];
  await atomically(async (tx) => {
    seen.push((await tx.read(counter())).count);
    if (seen.length === 1) await atomically(increment);
    tx.hold(counter());
    tx.save(note('copy'), seen.at(-1));
  });
  expect([seen, await read(note('copy'))]).toEqual([[0, 1], 1]);
});

test('an attempt takes effect once, and its key fits no other request', async () => {
  expect(await times(4, () => once({ id: 'a', fingerprint: 'x' }, increment))).toEqual([
    1, 1, 1, 1,
  ]);
  await expect(once({ id: 'a', fingerprint: 'y' }, increment)).rejects.toMatchObject({
    status: 409,
  });
});

test('keys that a batch read leaves unprocessed are read again', async () => {
  await Promise.all(['a', 'b', 'c'].map((id) => overwrite(note(id), id)));
  const restore = interceptTable(async (call) => {
    const reply = await call.send();
    if (call.command !== 'BatchGetItemCommand') return reply;
    restore();
    const name = config.tableName();
    const { pk, sk } = reply.output.Responses[name].pop();
    reply.output.UnprocessedKeys = { [name]: { Keys: [{ pk, sk }] } };
    return reply;
  });
  expect(await readAll(['c', 'a', 'none', 'b', 'a'].map(note))).toEqual([
    'c',
    'a',
    undefined,
    'b',
    'a',
  ]);
});

test('shards are walked as one sorted list, across pages', async () => {
  const numbers = Array.from({ length: 40 }, (_, index) => index);
  await commit(
    numbers.map((each) => insert(record(notes, shardOf('TEST', `${each}`), padded(each)), each)),
  );
  const walked = async (range) =>
    (await take(walkShards(allShards('TEST'), { expected: 1, ...range }))).map(({ data }) => data);

  expect(await walked({})).toEqual(numbers);
  expect(await walked({ descending: true, before: padded(25) })).toEqual(
    numbers.slice(0, 25).reverse(),
  );
});
