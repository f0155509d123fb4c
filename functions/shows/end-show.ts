import { now } from '../base/ids';
import { conflict } from '../base/refusal';
import { contestsChanged, unfinished } from '../contests/clock';
import { stopContests } from '../contests/steer';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { emit } from '../store/entities/outbox';
import { contestsSlot } from '../store/entities/contests';
import { lineupSlot, showSlot, type StoredShow } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { guestIdsOf, recordAppearances } from './appearances';

/** Takes every guest off the air and closes the live show. Null if there is none. */
export async function endShow(admin: UserProfile, seenId?: string): Promise<StoredShow | null> {
  const ended = await atomically(async (tx) => {
    const { show } = await tx.read(lineupSlot());
    if (!show) return null;
    if (seenId && seenId !== show.id)
      throw conflict('other_show', 'That show has already ended, and another is live now.');

    const slot = showSlot(show.id);
    const stored = { guestNames: [], ...show, ...(await tx.read(slot)) };
    const closing = { endedAt: now(), guestIds: await guestIdsOf(stored) };
    const last = { id: show.id, title: show.title, ...closing };
    tx.save(lineupSlot(), { show: null, guests: [], last });
    await stopContests(tx);
    tx.add(activity(admin, 'show', 'Ended the show'));
    tx.add(emit({ type: 'show.ended', data: { ...show, ...closing } }));
    return tx.save(slot, { ...stored, ...closing });
  });
  await announce({ topic: 'lineup' });
  const contests = await read(contestsSlot());
  if (unfinished(contests).length > 0) await contestsChanged(contests);
  // Going live may have been cut short before it had recorded them all.
  if (ended) await recordAppearances(ended);
  return ended;
}
