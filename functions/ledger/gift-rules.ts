import { formatCounted, starsValueMillicents } from '#shared/money';
import type { Recipient } from '#shared/panel';
import type { MessageRules } from '#shared/tiers';
import { badInput, conflict, notFound, Refusal } from '../base/refusal';
import { enterContests, type Entering } from '../contests/enter';
import { activeGuest, isListed } from '../guests/guests';
import { lateShow } from '../shows/late-tips';
import type { Earning, Note } from '../store/entities/entries';
import { guestSlot, type GuestProfile } from '../store/entities/guests';
import type { Rules } from '../store/entities/settings';
import type { Lineup } from '../store/entities/shows';
import type { ReadOnlySlot } from '../store/slot';
import { splitAmong } from './earning-parts';
import { assertMessageFits } from './message-rules';

export interface Addressee {
  guestId?: string;
  recipient?: Recipient;
}

export interface Stage extends Entering {
  rules: Rules;
  tiers: MessageRules['tiers'];
  lineup: Lineup;
  guest: GuestProfile | undefined;
  recipient?: Recipient;
}

export interface GiftTerms {
  currency: string;
  showId: string;
  earning: Earning;
  note: Note;
  held: boolean;
  late?: true;
}

/** Where the gift's guest is read from, with the rest of its stage. A `recipient` finds it empty. */
export function guestSlotOf({ guestId, recipient }: Addressee): ReadOnlySlot<Stage['guest']> {
  if (Boolean(guestId) === Boolean(recipient))
    throw badInput(
      guestId ? 'Send either guestId or recipient, not both.' : 'guestId is required.',
    );
  return guestSlot(guestId ?? 'none');
}

/** The fold lets a gift with no message pass after all, if its name was approved before. */
export function needsApproval(note: Note, { monitorMode }: Rules): boolean {
  return monitorMode && (note.message !== '' || !note.anonymous);
}

type Address = Pick<Earning, 'guestId' | 'recipient' | 'guestName'> & { showId: string };

function toGuest({ rules, lineup, guest }: Stage): Address {
  const profile = activeGuest(guest);
  const { id: guestId, name: guestName } = profile;
  const late = lateShow(lineup, rules);
  const seated = lineup.guests.some(({ id }) => id === guestId);
  const show = seated ? lineup.show : late?.guestIds.includes(guestId) && late;
  if (show) return { showId: show.id, guestId, guestName };
  if (!isListed(profile)) throw notFound('That guest').with({ reason: 'no_guest' });
  throw conflict('guest_offline', `${guestName} is not on the show right now.`).with({ guestName });
}

function toPanel({ lineup: { show, guests } }: Stage, stars: number): Address {
  const seats = guests.length;
  if (!show || seats === 0) throw conflict('panel_offline', 'Nobody is on the show right now.');
  if (stars < seats) {
    throw new Refusal(
      400,
      'too_few_for_panel',
      `The whole panel needs at least ${formatCounted(seats, 'star')}, one for each guest.`,
    ).with({ minStars: seats });
  }
  return { showId: show.id, recipient: 'panel', guestName: 'the whole panel' };
}

function toShow({ rules, lineup }: Stage): Address {
  if (!rules.showTipsOpen)
    throw new Refusal(403, 'show_tips_closed', 'The show itself takes no tips. Pick a guest.');
  const show = lineup.show ?? lateShow(lineup, rules);
  if (!show) throw conflict('show_offline', 'No show is on right now.');
  return { showId: show.id, recipient: 'show', guestName: 'the show' };
}

/** Checks a gift from a wallet or a card against the rules in force, and freezes its terms. */
export function giftTerms(stage: Stage, note: Note, stars: number, supporterId: string): GiftTerms {
  const { rules, lineup, recipient } = stage;
  assertMessageFits(note.message, stars, { ...rules, tiers: stage.tiers });
  if (note.anonymous && !rules.allowAnonymousDonations)
    throw badInput('Anonymous gifts are turned off.').with({ reason: 'anonymity_off' });

  const { showId, ...address } = recipient
    ? { panel: toPanel, show: toShow }[recipient](stage, stars)
    : toGuest(stage);
  const valueOf = (count: number): number =>
    starsValueMillicents(count, rules.conversionRate, rules.currency);
  const earning = {
    ...address,
    stars,
    valueMillicents: valueOf(stars),
    supporterId: note.anonymous ? undefined : supporterId,
  };
  const seats = lineup.guests.map(({ id }) => id);
  const split = recipient === 'panel' ? splitAmong(earning, seats, valueOf) : earning;
  return {
    showId,
    note,
    currency: rules.currency,
    held: needsApproval(note, rules),
    late: lineup.show ? undefined : true,
    earning: enterContests(split, showId, stage),
  };
}
