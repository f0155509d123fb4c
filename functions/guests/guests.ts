import type { Appearance, GuestWithStats } from '#shared/contracts/guest-history';
import { NOTHING, plus, type Holding } from '#shared/owed';
import { hasRole } from '#shared/roles';
import { notFound } from '../base/refusal';
import {
  guestSlot,
  listAppearances,
  listGuestProfiles,
  type GuestProfile,
  type StoredAppearance,
} from '../store/entities/guests';
import { lineupSlot, type Lineup } from '../store/entities/shows';
import { read, readAll } from '../store/table';
import { guestTallies } from '../store/entities/tallies';
import type { UserProfile } from '../store/entities/users';
import { listScores, readScores, showStarsOf } from './show-scores';

/** A guest with all that any reply says of them. Each contract keeps only its part. */
export type FullGuest = GuestProfile &
  GuestWithStats & { owed: Holding; hasLink: boolean; reversedStars: number };

type Earned = Holding & { reversedStars?: number };

/** What a guest has earned, less what was cleared. */
export function owedOf(profile: GuestProfile, earned: Holding = NOTHING): Holding {
  return plus(earned, {
    stars: -profile.starsCleared,
    valueMillicents: -profile.clearedMillicents,
    premiumMillicents: profile.premiumMillicents,
  });
}

export function fullGuest(
  profile: GuestProfile,
  lineup: Lineup,
  earned: Earned = NOTHING,
  showStars = 0,
): FullGuest {
  const seat = lineup.guests.find(({ id }) => id === profile.id);
  const owed = owedOf(profile, earned);
  return {
    ...profile,
    slug: profile.slug ?? profile.id,
    showStars,
    hosting: Boolean(seat),
    addedToShowAt: seat?.addedAt ?? null,
    accumulatedStars: owed.stars,
    totalStars: earned.stars,
    reversedStars: earned.reversedStars ?? 0,
    hasLink: profile.linkHash !== null,
    owed,
  };
}

export function activeGuest(profile: GuestProfile | undefined): GuestProfile {
  if (!profile || profile.deletedAt) throw notFound('That guest').with({ reason: 'no_guest' });
  return profile;
}

/** Whether viewers may know of a guest. One who has appeared is no secret. */
export function isListed({ unlisted, appearances }: GuestProfile): boolean {
  return !unlisted || appearances > 0;
}

export function isSeenBy(user: UserProfile, guest: GuestProfile): boolean {
  return isListed(guest) || hasRole(user.role, 'moderator');
}

export function newGuest(
  id: string,
  fields: Pick<GuestProfile, 'name'> & Partial<GuestProfile>,
): GuestProfile {
  const unset = {
    avatarUrl: null,
    email: null,
    bio: '',
    lastAppearance: null,
    linkHash: null,
    deletedAt: null,
  };
  const counts = { starsCleared: 0, starsUsed: 0, clearedMillicents: 0, appearances: 0 };
  const share = { sharePercent: 100, premiumMillicents: 0, earlierShares: [] };
  return { id, ...share, unlisted: false, ...unset, ...counts, ...fields };
}

export async function withTotals(profile: GuestProfile): Promise<FullGuest> {
  const [lineup, earned] = await readAll([lineupSlot(), guestTallies.slot(profile.id)]);
  const scores = await showStarsOf([profile.id], lineup.show?.id);
  return fullGuest(profile, lineup, earned, scores.get(profile.id));
}

/** These guests, in this order, in one round trip. Their score is the live show's, or `showId`'s. */
export async function readGuests(
  ids: string[],
  lineup: Lineup,
  { stale = false, showId = lineup.show?.id } = {},
): Promise<FullGuest[]> {
  const [found, scores] = await Promise.all([
    readAll([...ids.map(guestSlot), ...ids.map((id) => guestTallies.slot(id))], { stale }),
    showStarsOf(ids, showId, { stale }),
  ]);
  const profiles = found.slice(0, ids.length) as (GuestProfile | undefined)[];
  const tallies = found.slice(ids.length) as Earned[];
  return profiles.flatMap((profile, index) =>
    profile ? [fullGuest(profile, lineup, tallies[index], scores.get(profile.id))] : [],
  );
}

/** The same for profiles that were read already. */
export async function withEarnings(profiles: GuestProfile[], lineup: Lineup): Promise<FullGuest[]> {
  const ids = profiles.map(({ id }) => id);
  const [tallies, scores] = await Promise.all([
    readAll(ids.map((id) => guestTallies.slot(id))),
    showStarsOf(ids, lineup.show?.id),
  ]);
  return profiles.map((profile, index) =>
    fullGuest(profile, lineup, tallies[index], scores.get(profile.id)),
  );
}

export function hostingGuests(lineup: Lineup, options?: { stale: boolean }): Promise<FullGuest[]> {
  return readGuests(
    lineup.guests.map(({ id }) => id),
    lineup,
    options,
  );
}

/** By name, deleted guests too. */
export async function allGuests(): Promise<FullGuest[]> {
  const [profiles, tallies, lineup] = await Promise.all([
    listGuestProfiles(),
    guestTallies.list(),
    read(lineupSlot()),
  ]);
  const scores = lineup.show && (await listScores(lineup.show.id));
  const earned = new Map(tallies.map((tally) => [tally.key.sk, tally]));
  return profiles
    .map((profile) =>
      fullGuest(profile, lineup, earned.get(profile.id), scores?.get(profile.id)?.stars),
    )
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Newest first, each with what the guest earned in that show. */
export async function withScores(appearances: StoredAppearance[]): Promise<Appearance[]> {
  const tallies = await readScores(appearances.map(({ id, guestId }) => ({ guestId, showId: id })));
  return appearances
    .map((each, index) => ({
      ...each,
      stars: tallies[index]?.stars ?? 0,
      gifts: tallies[index]?.gifts ?? 0,
    }))
    .sort((a, b) => b.date.localeCompare(a.date));
}

export async function appearancesOf(guestId: string): Promise<Appearance[]> {
  return withScores(await listAppearances(guestId));
}
