import { guestTallies, showGuestTallies } from '../../store/entities/tallies';
import { tallyProjection } from '../tally-projection';

export const guestEarnings = tallyProjection(guestTallies, ({ kind, showId, earning }) => {
  if (!showId || !earning) return [];
  const { guestId, stars, valueMillicents } = earning;
  return [{ id: guestId, counts: { stars, valueMillicents, gifts: Number(kind === 'gift') } }];
});

export const showEarnings = tallyProjection(
  showGuestTallies,
  ({ kind, showId, earning, feeStars }) => {
    if (!showId || !earning) return [];
    const { guestId, stars, valueMillicents } = earning;
    const gifts = Number(kind === 'gift');
    return [{ id: guestId, showId, counts: { stars, valueMillicents, gifts, feeStars } }];
  },
);
