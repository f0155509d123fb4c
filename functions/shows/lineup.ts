import { limits } from '#shared/limits';
import { now, timedId } from '../base/ids';
import { conflict } from '../base/refusal';
import { activeGuest } from '../guests/guests';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { appearanceSlot, guestSlot, type GuestProfile } from '../store/entities/guests';
import { emit } from '../store/entities/outbox';
import { lineupSlot, showSlot } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { atomically, type Transaction } from '../store/transaction';
import { appearIn } from './appearances';
import { clearEarlierAlerts } from './earlier-alerts';

/** The first guest starts a show. A guest who leaves and returns still has one appearance in it. */
async function joinShow(
  tx: Transaction,
  admin: UserProfile,
  guest: GuestProfile,
  addedAt: string,
): Promise<GuestProfile> {
  const lineup = await tx.read(lineupSlot());
  if (lineup.guests.some(({ id }) => id === guest.id)) return guest;
  if (lineup.guests.length >= limits.guestsInShow) {
    throw conflict('show_full', `A show holds at most ${limits.guestsInShow} guests at a time.`);
  }

  const untitled = { id: timedId(now()), title: '', goalStars: null };
  const show = lineup.show ?? { ...untitled, startedAt: now(), endedAt: null };
  if (!lineup.show) {
    await clearEarlierAlerts(tx);
    tx.add(
      activity(admin, 'show', `Started a show with ${guest.name}`, { about: [guest] }),
      emit({ type: 'show.started', data: show }),
    );
  }
  const guests = [...lineup.guests, { id: guest.id, addedAt }];
  tx.save(lineupSlot(), {
    show,
    guests: guests.sort((a, b) => a.addedAt.localeCompare(b.addedAt)),
  });

  const [stored = { ...show, guestNames: [], guestIds: [] }, appeared] = await tx.readAll([
    showSlot(show.id),
    appearanceSlot(guest.id, show.id),
  ]);
  if (appeared) {
    tx.hold(guestSlot(guest.id));
    return guest;
  }
  const { guestNames, guestIds } = stored;
  if (!guestIds?.includes(guest.id)) {
    if (guestNames.length >= limits.guestsPerShow)
      throw conflict(
        'show_full',
        `At most ${limits.guestsPerShow} guests can appear in one show. End it and start another.`,
      );
    tx.save(showSlot(show.id), {
      ...stored,
      guestNames: [...guestNames, guest.name],
      guestIds: guestIds && [...guestIds, guest.id],
    });
  }
  return appearIn(tx, guest, show.id, now());
}

export async function leaveShow(tx: Transaction, guestId: string): Promise<void> {
  const lineup = await tx.read(lineupSlot());
  tx.save(lineupSlot(), { ...lineup, guests: lineup.guests.filter(({ id }) => id !== guestId) });
}

export async function setHosting(
  admin: UserProfile,
  guestId: string,
  hosting: boolean,
  addedAt?: string | null,
): Promise<GuestProfile> {
  const profile = await atomically(async (tx) => {
    const guest = activeGuest(await tx.read(guestSlot(guestId)));
    if (hosting) return joinShow(tx, admin, guest, addedAt ?? now());
    await leaveShow(tx, guestId);
    return guest;
  });
  await announce({ topic: 'lineup' });
  return profile;
}
