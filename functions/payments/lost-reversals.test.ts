import { install } from '@sinonjs/fake-timers';
import { watchAlarms } from '../../test/alarms';
import { useApp } from '../../test/use-app';
import { triggers } from '#shared/contracts/triggers';
import { walletSlot } from '../store/entities/entries';
import { read } from '../store/table';

const app = useApp();
const alarms = watchAlarms();
const { everyMinutes } = triggers.find(({ name }) => name === 'sweep').source;
let clock, stripe, viewer, orderId;

async function pass(minutes) {
  for (let passed = 0; passed < minutes; passed += everyMinutes) {
    clock.setSystemTime(Date.now() + everyMinutes * 60_000);
    await app.sweep();
  }
}
const balance = async () => (await read(walletSlot(viewer.id))).stars;

/** A sale, and then a day with nothing. */
beforeEach(async () => {
  ({ stripe } = app.host);
  viewer = await app.as('viewer');
  ({ orderId } = await app.buyStars(viewer, { packageId: 'cheer' }));
  stripe.webhooks.mode = 'off';
  clock = install({ toFake: ['Date'], now: Date.now() + 86_400_000, shouldAdvanceTime: true });
  await app.sweep();
});
afterEach(() => clock.uninstall());

test('an idle month takes under 5,000 reads of Stripe, and rings no alarm', async () => {
  const HOURS = 2;
  stripe.faults.calls.clear();
  await pass(HOURS * 60);

  expect([...stripe.faults.calls.keys()]).toEqual(['GET /v1/events']);
  expect((stripe.faults.calls.get('GET /v1/events') / HOURS) * 24 * 31).toBeLessThan(5_000);
  expect(alarms).toEqual([]);
});

test('a refund whose webhook was lost is found within 16 minutes, and the next one at once', async () => {
  await stripe.refund(orderId, 110);
  await pass(16);
  expect(await balance()).toBe(400);

  await stripe.refund(orderId, 110);
  await pass(everyMinutes);
  expect(await balance()).toBe(300);
});

test('a short outage rings no alarm, a long one does, and neither loses a refund', async () => {
  await stripe.refund(orderId);
  stripe.faults.fail(429);
  await pass(22);
  expect(alarms).toEqual([]);
  await pass(4);
  expect(alarms).toMatchObject([{ harm: 'payments-not-booked' }]);

  stripe.faults.clear();
  await pass(everyMinutes);
  expect(await balance()).toBe(0);
});
