import type { Projection } from '../projection';
import { alerts } from './alerts';
import { books } from './books';
import { guestEarnings, showEarnings } from './earnings';
import { goal } from './goal';
import { pendingGifts } from './pending';
import { supporters } from './supporters';
import { timeline } from './timeline';

/** Applied to each batch in this order. `goal` starts a new show's board, which `supporters` ranks. */
export const projections: Projection[] = [
  books,
  goal,
  guestEarnings,
  showEarnings,
  timeline,
  supporters,
  alerts,
  pendingGifts,
];
