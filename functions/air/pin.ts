import { conflict, notFound } from '../base/refusal';
import { push } from '../services/sockets';
import { findAlert, type FeedAlert } from '../store/entities/feed';
import { pinSlot } from '../store/entities/moderation';
import { lineupSlot } from '../store/entities/shows';
import { read, readAll } from '../store/table';
import { atomically } from '../store/transaction';
import { readAirRules, type AirRules } from './air-rules';
import { mayAir } from './belonging';

/** Judged at each read, so that a ban, a skip or the show's end needs no step to take it down. */
export async function readPinned(airRules: AirRules): Promise<FeedAlert | null> {
  const [{ pin }, { show }] = await readAll([pinSlot(), lineupSlot()]);
  const alert = pin && pin.showId === show?.id ? await findAlert(pin.seq) : undefined;
  return (alert && airRules.onAir(alert)) ?? null;
}

async function pushPin(): Promise<void> {
  await push({ type: 'pinned_updated', pinned: await readPinned(await readAirRules()) });
}

/** After a change to what may be on air: the host's list and the pinned message follow it. */
export async function pushMessagesChanged(): Promise<void> {
  await push({ type: 'monitor_updated', part: 'messages' });
  if ((await read(pinSlot())).pin) await pushPin();
}

/** Keeps one of this show's messages on screen, in place of any other. */
export async function pinMessage(seq: number): Promise<void> {
  const [lineup, alert, airRules] = await Promise.all([
    read(lineupSlot()),
    findAlert(seq),
    readAirRules(),
  ]);
  if (!lineup.show) throw conflict('no_show', 'The show has ended.');
  if (!alert?.message || !mayAir(alert, lineup)) throw notFound('That message');
  if (!airRules.onAir(alert)) throw conflict('withdrawn', 'That message was taken off the air.');
  const pin = { seq, showId: lineup.show.id };
  await atomically(async (tx) => tx.save(pinSlot(), { ...(await tx.read(pinSlot())), pin }));
  await pushPin();
}

/** With `seq`, only that one: a late click must not take down the next. */
export async function unpinMessage(seq?: number): Promise<void> {
  const unpinned = await atomically(async (tx) => {
    const { pin } = await tx.read(pinSlot());
    return pin && pin.seq === (seq ?? pin.seq) && tx.save(pinSlot(), { pin: null });
  });
  if (unpinned) await pushPin();
}
