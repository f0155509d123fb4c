import { isDeepStrictEqual } from 'node:util';
import { changedFields } from '#shared/changed-fields';
import { design, type Design } from '#shared/contracts/overlay';
import { conflict } from '../base/refusal';

type Tier = Design['tiers'][number];

/** Tiers have no ids. An edited one is still known by its name or by its minimum. */
function counterpart(tier: Tier, among: Tier[]): Tier | undefined {
  const namesakes = among.filter(({ name }) => name === tier.name);
  const atSameMinimum = ({ minStars }: Tier): boolean => minStars === tier.minStars;
  return namesakes.find(atSameMinimum) ?? namesakes[0] ?? among.find(atSameMinimum);
}

/** A caller that knows nothing of a tier's media sends none back, which must not remove them. */
function withMedia(edited: Tier[], opened: Tier[]): Tier[] {
  const taken = new Set(edited.map(({ mediaId }) => mediaId));
  return edited.map((tier) => {
    const mediaId = counterpart(tier, opened)?.mediaId;
    if (!mediaId || tier.mediaId || taken.has(mediaId)) return tier;
    taken.add(mediaId);
    return { ...tier, mediaId };
  });
}

/** Applies what one admin changed, from `opened` to `sent`, to the tiers as they are `stored`. */
export function mergeTiers(opened: Tier[], sent: Tier[], stored: Tier[]): Tier[] {
  const edited = withMedia(sent, opened);
  if (isDeepStrictEqual(opened, stored) || isDeepStrictEqual(edited, stored)) return edited;

  const kept = edited.flatMap((tier) => {
    const was = counterpart(tier, opened);
    const present = was && counterpart(was, stored);
    if (was && present)
      return { ...present, ...changedFields(was, { maxMessageLength: undefined, ...tier }) };
    // Someone else removed it. That stands, unless it was edited here.
    return isDeepStrictEqual(tier, was) ? [] : tier;
  });
  const addedByOthers = stored.filter(
    (tier) => !counterpart(tier, opened) && !kept.some((each) => isDeepStrictEqual(each, tier)),
  );
  const { data, error } = design.shape.tiers.safeParse([...kept, ...addedByOthers]);
  if (data) return data;
  throw conflict(
    'tiers_changed',
    `Another admin has just changed the tiers, and your changes do not fit theirs. ${error.issues[0]?.message}`,
  );
}
