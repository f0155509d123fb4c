import { FormKeys } from './idempotency-keys';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a form keeps its key until it is answered, whatever changes around it', () => {
  const form = new FormKeys();
  const key = form.take('refund $2', 0);
  jest.advanceTimersByTime(60 * 60_000);
  expect(form.take('refund $2', 200)).toBe(key);
  expect(form.take('refund $3', 200)).not.toBe(key);

  form.resolve('refund $2');
  expect(form.find('refund $2', 200)).toBeUndefined();
  expect(new FormKeys().find('refund $2', 200)).toBeUndefined();
});

test('a later form retries while the screen shows no sign of the first try', () => {
  const key = new FormKeys().take('refund $4', 0);
  expect(new FormKeys().take('refund $4', 0)).toBe(key);
});

test('a later form acts anew once the screen shows the first try, however often that was sent', () => {
  const first = new FormKeys();
  const key = first.take('refund $5', 0);
  first.take('refund $5', 500);
  expect(new FormKeys().take('refund $5', 500)).not.toBe(key);
});

test("next week's prize is not taken for a retry of this week's", () => {
  const key = new FormKeys().take('add 100 stars');
  jest.advanceTimersByTime(14 * 60_000);
  expect(new FormKeys().find('add 100 stars')).toBe(key);
  jest.advanceTimersByTime(2 * 60_000);
  expect(new FormKeys().take('add 100 stars')).not.toBe(key);
});
