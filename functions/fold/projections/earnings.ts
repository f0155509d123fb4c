import { sharedTallies, showGuestTallies } from '../../store/entities/tallies';
import { tallyProjection } from '../tally-projection';

export const showEarnings = tallyProjection(
  showGuestTallies,
  ({ kind, showId, earning, feeStars }) => {
    if (!showId || !earning?.guestId) return [];
    const { guestId, stars, valueMillicents, premiumMillicents } = earning;
    const gifts = Number(kind === 'gift');
    const counts = { stars, valueMillicents, premiumMillicents, gifts, feeStars };
    return [{ id: guestId, showId, counts }];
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
