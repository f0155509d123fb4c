import type { Projection } from '../projection';
import { alerts } from './alerts';
import { banCheck } from './ban-check';
import { books } from './books';
import { contests } from './contests';
import { sharedEarnings, showEarnings } from './earnings';
import { goal } from './goal';
import { guestEarnings } from './guest-earnings';
import { milestones } from './milestones';
import { outsideTips } from './outside-tips';
import { panelParts } from './panel-parts';
import { pendingGifts } from './pending';
import { supporters } from './supporters';
import { timeline } from './timeline';

/** Applied to each batch in this order. `goal` starts a new show's board, which `supporters` ranks. */
export const projections: Projection[] = [
  books,
  goal,
  milestones,
  contests,
  guestEarnings,
  showEarnings,
  sharedEarnings,
  panelParts,
  outsideTips,
  timeline,
  supporters,
  alerts,
  pendingGifts,
  banCheck,
];
