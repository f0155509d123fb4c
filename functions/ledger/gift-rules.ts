import { formatCounted, starsValueMillicents } from '#shared/money';
import { countCharacters } from '#shared/text';
import { badInput, conflict } from '../base/refusal';
import { activeGuest } from '../guests/guests';
import type { Earning, Note } from '../store/entities/entries';
import type { GuestProfile } from '../store/entities/guests';
import type { Rules } from '../store/entities/settings';
import type { Lineup } from '../store/entities/shows';

export interface Stage {
  rules: Rules;
  lineup: Lineup;
  guest: GuestProfile | undefined;
}

export interface GiftTerms {
  showId: string;
  earning: Earning;
  note: Note;
  held: boolean;
}

export function needsApproval(note: Note, { monitorMode }: Rules): boolean {
  return monitorMode && (note.message !== '' || note.typedName);
}

/** Checks a gift from a wallet or a card against the rules in force, and freezes its terms. */
export function giftTerms(
  { rules, lineup, guest }: Stage,
  note: Note,
  stars: number,
  supporterId: string,
): GiftTerms {
  if (
    note.message.length > rules.maxMessageLength &&
    countCharacters(note.message) > rules.maxMessageLength
  ) {
    throw badInput(
      `The message is too long: at most ${formatCounted(rules.maxMessageLength, 'character')}.`,
    );
  }
  if (note.anonymous && !rules.allowAnonymousDonations)
    throw badInput('Anonymous gifts are turned off.');

  const { id: guestId, name: guestName } = activeGuest(guest);
  if (!lineup.show || !lineup.guests.some(({ id }) => id === guestId)) {
    throw conflict('guest_offline', `${guestName} is not on the show right now.`);
  }
  return {
    showId: lineup.show.id,
    note,
    held: needsApproval(note, rules),
    earning: {
      guestId,
      guestName,
      stars,
      valueMillicents: starsValueMillicents(stars, rules.conversionRate),
      supporterId: note.anonymous ? undefined : supporterId,
    },
  };
}
