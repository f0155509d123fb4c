import * as z from 'zod';
import { useApp } from '../../test/use-app';
import { entity, fields } from './entity';
import { partition } from './keys';
import { record, setting } from './slot';
import { getItems, overwrite, read } from './table';
import { atomically } from './transaction';

useApp();
const slotOf = (kind) => record(kind, partition('TEST'), 'one');
const tier = fields({ name: z.string() });
const released = entity('test', fields({ tiers: z.array(tier) }));
const withSounds = entity(
  'test',
  fields({ tiers: z.array(tier.extend({ sound: z.string().default('chime') })) }),
);
const reshaped = entity('test', fields({ names: z.array(z.string()) }), [
  ({ tiers }) => ({ names: tiers.map(({ name }) => name) }),
]);

test('a new field gets its default at any depth', async () => {
  await overwrite(slotOf(released), { tiers: [{ name: 'Cheer' }] });
  expect(await read(slotOf(withSounds))).toEqual({ tiers: [{ name: 'Cheer', sound: 'chime' }] });
});

test("a setting's new field takes its initial value", async () => {
  await overwrite(setting('test', fields({ a: z.int() }), { a: 0 })(), { a: 5 });
  const grown = setting('test', fields({ a: z.int(), b: z.int() }), { a: 0, b: 7 });
  expect(await read(grown())).toEqual({ a: 5, b: 7 });
});

test('the previous release reads an item with a new field, and saves it without losing that', async () => {
  await overwrite(slotOf(withSounds), { tiers: [{ name: 'Cheer', sound: 'horn' }] });
  await atomically(async (tx) => {
    const { tiers } = await tx.read(slotOf(released));
    tx.save(slotOf(released), { tiers: tiers.map((each) => ({ ...each, name: 'Hooray' })) });
  });
  expect(await read(slotOf(withSounds))).toEqual({ tiers: [{ name: 'Hooray', sound: 'horn' }] });
});

test('an upgrade is applied on read, and raises the version of its own entity alone', async () => {
  await overwrite(slotOf(released), { tiers: [{ name: 'Cheer' }] });
  await atomically(async (tx) => tx.save(slotOf(reshaped), await tx.read(slotOf(reshaped))));

  expect(await getItems([slotOf(reshaped).key])).toMatchObject([
    { format: 2, data: { names: ['Cheer'] } },
  ]);
  expect(await read(slotOf(reshaped))).toEqual({ names: ['Cheer'] });
  await expect(read(slotOf(released))).rejects.toThrow(
    'An item of test has format 2; this release reads up to 1.',
  );
});

test('a value that does not fit is neither stored nor read, and the error keeps it private', async () => {
  const error = /^An item of test does not fit its schema at data\.tiers\.0\.name\.$/;
  const bad = { tiers: [{ name: ['ada@example.com'] }] };
  await expect(overwrite(slotOf(released), bad)).rejects.toThrow(error);
  expect(await read(slotOf(released))).toBeUndefined();

  await overwrite(slotOf(entity('test', z.unknown())), bad);
  await expect(read(slotOf(released))).rejects.toThrow(error);
});
