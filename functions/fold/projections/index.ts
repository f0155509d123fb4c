import type { Projection } from '../projection';
import { alerts } from './alerts';
import { books } from './books';
import { guestEarnings, sharedEarnings, showEarnings } from './earnings';
import { goal } from './goal';
import { panelParts } from './panel-parts';
import { pendingGifts } from './pending';
import { supporters } from './supporters';
import { timeline } from './timeline';

/** Applied to each batch in this order. `goal` starts a new show's board, which `supporters` ranks. */
export const projections: Projection[] = [
  books,
  goal,
  guestEarnings,
  showEarnings,
  sharedEarnings,
  panelParts,
  timeline,
  supporters,
  alerts,
  pendingGifts,
];
