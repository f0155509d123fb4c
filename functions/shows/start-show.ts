import { now } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { emit } from '../store/entities/outbox';
import { draftsSlot, lineupSlot, showSlot, type StoredShow } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { atomically, type Transaction } from '../store/transaction';
import { recordAppearances } from './appearances';
import { clearEarlierAlerts } from './earlier-alerts';

async function open(tx: Transaction, admin: UserProfile, id: string): Promise<StoredShow> {
  const [lineup, { drafts }] = await tx.readAll([lineupSlot(), draftsSlot()]);
  // Read after the drafts, so that a start by someone else shows in one or the other.
  const started = await tx.read(showSlot(id));
  if (started?.endedAt) throw conflict('show_ended', 'That show has already ended.');
  if (started) return started;
  const draft = drafts.find((each) => each.id === id);
  if (!draft) throw notFound('That draft');
  if (lineup.show) throw conflict('show_live', 'Another show is live. End it first.');

  // Deleting a guest writes the line-up, which cancels this transaction.
  const guests = (await tx.readAll(draft.guestIds.map(guestSlot))).flatMap((guest) =>
    guest && !guest.deletedAt ? guest : [],
  );
  const { title, goalStars } = draft;
  const show = { id, title, goalStars, startedAt: now(), endedAt: null };
  // Seats sort by when they were taken, so each is a millisecond after the one before.
  const firstMs = Date.parse(show.startedAt) - guests.length;
  const seats = guests.map((guest, seat) => ({
    id: guest.id,
    addedAt: new Date(firstMs + seat).toISOString(),
  }));

  await clearEarlierAlerts(tx);
  tx.save(lineupSlot(), { show, guests: seats });
  tx.save(draftsSlot(), { drafts: drafts.filter((each) => each !== draft) });
  tx.add(
    activity(admin, 'show', `Went live with ${title}`),
    emit({ type: 'show.started', data: show }),
  );
  return tx.save(showSlot(id), {
    ...show,
    guestIds: guests.map((guest) => guest.id),
    guestNames: guests.map(({ name }) => name),
  });
}

/** Puts a draft and all its guests on air at once. A second press finds it live, and succeeds. */
export async function startShow(admin: UserProfile, id: string): Promise<StoredShow> {
  const show = await atomically((tx) => open(tx, admin, id));
  try {
    await recordAppearances(show);
  } finally {
    await announce({ topic: 'lineup' });
  }
  return show;
}
