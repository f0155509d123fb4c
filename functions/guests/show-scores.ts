import { panelTallies, showGuestTallies } from '../store/entities/tallies';
import { readAll } from '../store/table';

/** What a guest got in one show, less reversals. A payout never changes it. */
export interface Score {
  stars: number;
  valueMillicents: number;
  premiumMillicents: number;
  /** Their own gifts, and those to the whole panel. */
  gifts: number;
}

/** Each guest's score in the show that they are paired with, in the same order. */
export async function readScores(
  pairs: { guestId: string; showId: string }[],
  options?: { stale: boolean },
): Promise<Score[]> {
  const tallies = await readAll(
    [showGuestTallies, panelTallies].flatMap((kind) =>
      pairs.map(({ guestId, showId }) => kind.slot(guestId, showId)),
    ),
    options,
  );
  return pairs.map((_, index) => {
    const [own, shared] = [tallies[index], tallies[pairs.length + index]];
    const sum = (name: keyof Score): number => (own?.[name] ?? 0) + (shared?.[name] ?? 0);
    return {
      stars: sum('stars'),
      valueMillicents: sum('valueMillicents'),
      premiumMillicents: sum('premiumMillicents'),
      gifts: sum('gifts'),
    };
  });
}

/** These guests' stars in one show, by guest id. Without a show there are none. */
export async function showStarsOf(
  guestIds: string[],
  showId: string | undefined,
  options?: { stale: boolean },
): Promise<Map<string, number>> {
  if (!showId) return new Map();
  const scores = await readScores(
    guestIds.map((guestId) => ({ guestId, showId })),
    options,
  );
  return new Map(guestIds.map((id, index) => [id, scores[index]?.stars ?? 0]));
}

/** The score of every guest who got anything in a show, by guest id. */
export async function listScores(showId: string): Promise<Map<string, Score>> {
  const lists = await Promise.all([showGuestTallies.list(showId), panelTallies.list(showId)]);
  const scores = new Map<string, Score>();
  for (const { key, stars, valueMillicents, premiumMillicents, gifts } of lists.flat()) {
    const before = scores.get(key.sk);
    scores.set(key.sk, {
      stars: stars + (before?.stars ?? 0),
      valueMillicents: valueMillicents + (before?.valueMillicents ?? 0),
      premiumMillicents: premiumMillicents + (before?.premiumMillicents ?? 0),
      gifts: gifts + (before?.gifts ?? 0),
    });
  }
  return scores;
}
