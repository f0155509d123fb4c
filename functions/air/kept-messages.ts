import { splitEvenly } from '#shared/panel';
import { latestMessages, placeOf, panelKeeper, type KeptMessage } from '../store/entities/feed';
import { panelTallies } from '../store/entities/tallies';
import { merge } from '../store/query';
import { readAll } from '../store/table';
import type { AirRules } from './air-rules';

/** A keeper's messages, newest first, held to today's filter and bans as well as those of their day. */
async function* keptMessages(
  keeper: string,
  airRules: AirRules,
  before?: string,
): AsyncGenerator<KeptMessage, void> {
  for await (const message of latestMessages(keeper, before)) {
    if (!airRules.isBanned(message.senderId)) yield airRules.masked(message);
  }
}

/** Where to carry on from, among a guest's own messages and among those to the panel. */
export type MessagePlaces = Partial<Record<'own' | 'panel', string>>;

/** The messages to a guest, and those to the panel of these shows of theirs, with their part of its stars. */
export async function* guestMessages(
  guestId: string,
  showIds: string[],
  airRules: AirRules,
  before: MessagePlaces,
): AsyncGenerator<KeptMessage, void> {
  const parts = await readAll(showIds.map((showId) => panelTallies.slot(guestId, showId)));
  const panels = showIds.filter((_, index) => parts[index]?.gifts).map(panelKeeper);
  const all = merge(
    [
      keptMessages(guestId, airRules, before.own),
      ...panels.map((keeper) => keptMessages(keeper, airRules, before.panel)),
    ],
    (a, b) => placeOf(a) > placeOf(b),
  );
  for await (const message of all) {
    const { guestIds = [guestId], stars } = message;
    const part = splitEvenly(stars, guestIds.length)[guestIds.indexOf(guestId)];
    if (part !== undefined) yield { ...message, stars: part };
  }
}
