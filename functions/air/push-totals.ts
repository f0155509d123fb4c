import { readGuests } from '../guests/guests';
import { sendTo } from '../services/sockets';
import type { Connection } from '../store/entities/connections';
import { lineupSlot } from '../store/entities/shows';
import { readAll } from '../store/table';
import { foldHeadSlot } from '../store/entities/fold-head';
import type { AirRules } from './air-rules';
import { airTotals } from './totals';

export async function pushTotals(
  to: Connection[],
  guestIds: string[],
  airRules: AirRules,
): Promise<void> {
  if (to.length === 0) return;
  // The head is read first, so the totals are at least as new as the version that they carry.
  const [head, lineup] = await readAll([foldHeadSlot(), lineupSlot()]);
  const guests = await readGuests(guestIds, lineup);
  await sendTo(to, { type: 'totals', totals: airTotals(head, lineup, guests, airRules) });
}
