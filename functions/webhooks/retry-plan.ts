import type { Answer } from './post';

const [SECOND, MINUTE, HOUR] = [1_000, 60_000, 3_600_000];

/** The wait after each failure in a row, nearly eight hours in all. One more turns it off. */
const BACK_OFF_MS = [
  ...[1, 2, 5, 30].map((seconds) => seconds * SECOND),
  ...[2, 5, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 4].map((hours) => hours * HOUR),
];
const LONGEST_ASKED_WAIT_MS = 4 * HOUR;

/** These blame the event and not the receiver, so one such event must not hold up all the rest. */
const BODY_REFUSED = [400, 413, 422];
const TRIES_OF_REFUSED_BODY = 4;

export interface Plan {
  outcome: 'delivered' | 'failed' | 'skipped';
  failures: number;
  waitMs: number;
  /** Set if the endpoint is to be turned off. */
  offReason?: string;
}

/** What follows from an answer, given the failures in a row before it. */
export function planAfter(answer: Answer, failuresBefore: number, toDiscord: boolean): Plan {
  const { ok, status = 0, text } = answer;
  const askedMs = Math.min(answer.waitMs, LONGEST_ASKED_WAIT_MS);
  if (ok) return { outcome: 'delivered', failures: 0, waitMs: askedMs };

  const failures = failuresBefore + 1;
  const backOffMs = BACK_OFF_MS[failuresBefore];
  const failed = { outcome: 'failed', failures, waitMs: 0 } as const;
  // Discord blocks a sender that keeps calling a deleted webhook.
  if (status === 410 || (toDiscord && [401, 404].includes(status)))
    return { ...failed, offReason: `The receiver says that the address is gone (${text}).` };
  if (backOffMs === undefined)
    return { ...failed, offReason: `${failures} tries in a row failed. The last: ${text}.` };
  if (BODY_REFUSED.includes(status) && failures % TRIES_OF_REFUSED_BODY === 0)
    return { outcome: 'skipped', failures, waitMs: askedMs };
  return { ...failed, waitMs: Math.max(backOffMs, askedMs) };
}
