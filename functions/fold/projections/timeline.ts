import { minuteTallies } from '../../store/entities/tallies';
import { tallyProjection } from '../tally-projection';
import { cardCountsOf } from './books';

/** A show's stars and card payments, minute by minute. */
export const timeline = tallyProjection(minuteTallies, (entry) => {
  const { kind, at, showId, earning } = entry;
  if (!showId || kind === 'take-back') return [];
  const counts =
    kind === 'gift'
      ? { stars: earning?.stars }
      : { ...cardCountsOf(entry), payments: Number(kind === 'purchase') };
  return [{ id: `${at.slice(0, 16)}:00.000Z`, showId, counts }];
});
