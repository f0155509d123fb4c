import { panelTallies } from '../../store/entities/tallies';
import { bundleProjection } from '../bundle-projection';

/**
 * What each guest got of a show's gifts to the whole panel. Such a gift already writes up to 50
 * guests' tallies of all time, so here it may take only one write.
 */
export const panelParts = bundleProjection(panelTallies, ({ kind, showId, earning }) =>
  (earning?.parts ?? []).map(({ guestId, stars, valueMillicents, premiumMillicents }) => ({
    id: guestId,
    showId,
    counts: { stars, valueMillicents, premiumMillicents, gifts: Number(kind === 'gift') },
  })),
);
