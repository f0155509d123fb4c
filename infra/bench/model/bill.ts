import { functionSpecs } from '../../aws/function-list';
import { sum } from '../statistics';
import { unitsOf, type Invocation } from './calls';
import { durationMs } from './latency';
import { prices } from './prices';
import type { Recording } from './recording';

export type Usage = Partial<Record<keyof typeof prices, number>>;

/** A function's own work, and what it waits for a call that is not to the table. */
const billedMs = { invocation: 5, awsCall: 20, vendorCall: 400 };
/** One line of API Gateway's access log. */
const LOG_BYTES = 150;
const GB = 2 ** 30;

export function memoryGb(id: string): number {
  return (functionSpecs.find((spec) => spec.id === id)?.memoryMb ?? NaN) / 1024;
}

function gbMs({ id, steps }: Invocation): number {
  const tableMs = sum(steps.map((calls) => Math.max(...calls.map((call) => durationMs(call)))));
  return (billedMs.invocation + tableMs) * memoryGb(id);
}

export function usageOf(recording: Recording): Usage {
  const { invocations, socketPushes, busEvents, vendorCalls } = recording;
  const count = (prefix: string): number =>
    invocations.filter(({ id }) => id.startsWith(prefix)).length;
  const { readUnits, writeUnits } = unitsOf(invocations);
  // Other calls are not told apart by function, so each is billed in turn and to the largest.
  const waitedMs =
    (socketPushes + busEvents) * billedMs.awsCall + vendorCalls * billedMs.vendorCall;
  const waitedGbMs = waitedMs * Math.max(0, ...invocations.map(({ id }) => memoryGb(id)));
  return {
    cdnRequests: recording.cdnRequests,
    cdnGb: recording.cdnBytes / GB,
    cdnFunctionRuns: recording.fileRequests,
    apiRequests: count('routes/'),
    // A ping and its pong are both metered.
    socketMessages: socketPushes + 2 * count('triggers/socket-ping'),
    lambdaRequests: invocations.length,
    lambdaGbSeconds: (sum(invocations.map(gbMs)) + waitedGbMs) / 1000,
    tableReadUnits: readUnits,
    tableWriteUnits: writeUnits,
    busEvents,
    logGb: ((count('routes/') + count('triggers/socket-')) * LOG_BYTES) / GB,
  };
}

export function times(usage: Usage, count: number): Usage {
  return Object.fromEntries(Object.entries(usage).map(([name, used]) => [name, used * count]));
}

export function dollarsFor(...usages: Usage[]): number {
  const lines = usages.flatMap((usage) => Object.entries(usage) as [keyof Usage, number][]);
  return sum(lines.map(([name, used]) => used * prices[name]));
}

interface Polling {
  requests: number;
  seconds: number;
  edges: number;
  cacheSeconds: number;
}

/** An edge keeps a reply for `cacheSeconds`, and asks again when its next request comes. */
export function cacheMisses({ requests, seconds, edges, cacheSeconds }: Polling): number {
  const secondsBetweenRequests = (seconds * edges) / requests;
  return (seconds * edges) / (cacheSeconds + secondsBetweenRequests);
}
