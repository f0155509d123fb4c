import { outsideTallies } from '../../store/entities/outside-tips';
import { tallyProjection } from '../tally-projection';

/** The part of a show's stars that was paid for elsewhere, which its report shows apart. */
export const outsideTips = tallyProjection(outsideTallies, ({ kind, showId, earning, outside }) => {
  if (!outside || !showId || !earning) return [];
  const { stars, valueMillicents } = earning;
  const tips = kind === 'gift' ? 1 : -1;
  return [{ id: 'all', showId, counts: { tips, stars, valueMillicents } }];
});
