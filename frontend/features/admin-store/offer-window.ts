import type { StarPackage } from '#shared/contracts/stars';

export type OfferState = 'scheduled' | 'on sale' | 'ended';

export function offerState(
  { startsAt, endsAt }: Pick<StarPackage, 'startsAt' | 'endsAt'>,
  nowMs: number,
): OfferState {
  if (endsAt && Date.parse(endsAt) <= nowMs) return 'ended';
  return startsAt && Date.parse(startsAt) > nowMs ? 'scheduled' : 'on sale';
}
