import { partsOf } from '../../store/entities/entries';
import { guestTallies, sharedTallies, showGuestTallies } from '../../store/entities/tallies';
import { tallyProjection } from '../tally-projection';

export const guestEarnings = tallyProjection(guestTallies, ({ kind, showId, earning }) => {
  if (!showId || !earning) return [];
  const gifts = Number(kind === 'gift');
  return partsOf(earning).map(({ guestId, stars, valueMillicents }) => ({
    id: guestId,
    counts: { stars, valueMillicents, gifts },
  }));
});

export const showEarnings = tallyProjection(
  showGuestTallies,
  ({ kind, showId, earning, feeStars }) => {
    if (!showId || !earning?.guestId) return [];
    const { guestId, stars, valueMillicents } = earning;
    const gifts = Number(kind === 'gift');
    return [{ id: guestId, showId, counts: { stars, valueMillicents, gifts, feeStars } }];
  },
);

export const sharedEarnings = tallyProjection(
  sharedTallies,
  ({ kind, showId, earning, feeStars }) => {
    if (!showId || !earning?.recipient) return [];
    const { recipient, stars, valueMillicents } = earning;
    const gifts = Number(kind === 'gift');
    return [{ id: recipient, showId, counts: { stars, valueMillicents, gifts, feeStars } }];
  },
);
