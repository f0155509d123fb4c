// What rounds, polls and milestones must say, from the rules alone. It shares no code with the
// product. Only where a gift raced with a start or an end does it take the receipt's word.

export interface Span {
  fromMs: number;
  toMs: number;
}

export interface ModelContest {
  id: string;
  showId?: string;
  /** The guests of each side, or the one id of each option. */
  sides: string[][];
  /** It was certainly running throughout `sure`, and certainly not outside `possible`. */
  sure: Span;
  possible: Span;
  cancelled: boolean;
  /** The result as it was first seen. */
  declared?: string;
}

/** Whether a call that was in hand for this span must count, cannot, or may fall either way. */
export function verdictOn({ sure, possible }: ModelContest, call: Span): 'in' | 'out' | 'either' {
  if (call.fromMs > sure.fromMs && call.toMs < sure.toMs) return 'in';
  return call.toMs < possible.fromMs || call.fromMs > possible.toMs ? 'out' : 'either';
}

/** For a call that began then and has just been answered, and that stopped the contest's clock. */
export function cutShort({ sure, possible }: ModelContest, askedMs: number): void {
  sure.toMs = Math.min(sure.toMs, askedMs);
  possible.toMs = Math.min(possible.toMs, Date.now());
}

export function starsOfSides(
  { sides }: ModelContest,
  stakes: { id: string; stars: number }[],
): number[] {
  return sides.map((ids) =>
    stakes.reduce((total, { id, stars }) => total + (ids.includes(id) ? stars : 0), 0),
  );
}

export function winnerOf(stars: number[]): number | null {
  const [first = 0, second = 0] = stars.toSorted((a, b) => b - a);
  return first === second ? null : stars.indexOf(first);
}

export class ContestModel {
  readonly rounds: ModelContest[] = [];
  readonly polls: ModelContest[] = [];

  /** The rounds that a gift is in or may be in. */
  roundsOf(call: Span, parts: { guestId: string }[]): ModelContest[] {
    const guestIds = parts.map(({ guestId }) => guestId);
    return this.rounds.filter(
      (round) =>
        verdictOn(round, call) !== 'out' && round.sides.flat().some((id) => guestIds.includes(id)),
    );
  }
}
