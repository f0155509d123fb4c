import { cacheMisses, dollarsFor, times, usageOf } from './bill';
import { emptyRecording } from './recording';

test('a million calls of a route are billed as worked out by hand', () => {
  const read = { kind: 'read', uses: [{ partition: 'p', readUnits: 2, writeUnits: 0 }] };
  const invocations = [{ id: 'routes/shows/get-public-show', steps: [[read, read]] }];
  const usage = usageOf({ ...emptyRecording(), invocations, cdnRequests: 1 });
  // A function of 1 GB runs for 5 ms, and for a read of 7.55 ms.
  const [cdn, gateway, lambda, time, fourReadUnits, log] = [1, 1, 0.2, 0.1673, 0.5, 0.0698];
  const expected = cdn + gateway + lambda + time + fourReadUnits + log;
  expect(dollarsFor(times(usage, 1_000_000))).toBeCloseTo(expected, 3);
});

test('a cache saves nothing on rare requests, and bounds frequent ones by its time', () => {
  const show = { seconds: 1_000, edges: 20, cacheSeconds: 2 };
  expect(cacheMisses({ ...show, requests: 10 })).toBeCloseTo(10, 1);
  expect(cacheMisses({ ...show, requests: 1e9 })).toBeCloseTo(10_000, 0);
});
