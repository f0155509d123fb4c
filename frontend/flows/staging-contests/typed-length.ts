import { limits } from '#shared/limits';
import { readInteger, type Reading } from '#shared/typed-numbers';
import { clockText } from '../../ui/contests/use-countdown';

const RANGE = `from ${clockText(limits.minContestSeconds)} to ${clockText(limits.maxContestSeconds)}`;

/** Reads `1:30`, or `90` as seconds. */
export function readLength(typed: string): Reading {
  const [, minutes, seconds] = /^(\d+):([0-5]\d)$/.exec(typed.normalize('NFKC').trim()) ?? [];
  const value = minutes ? Number(minutes) * 60 + Number(seconds) : readInteger(typed).value;
  return value && value >= limits.minContestSeconds && value <= limits.maxContestSeconds
    ? { value }
    : { error: `Enter minutes and seconds, ${RANGE}.` };
}
