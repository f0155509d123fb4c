import { idFrom, timedId } from '../base/ids';
import type { Entry } from '../store/entities/entries';
import type { Cue, UnnumberedAlert } from '../store/entities/feed';
import type { Pending } from '../store/entities/moderation';
import type { Lineup } from '../store/entities/shows';
import type { AirRules } from './air-rules';
import { mayAir } from './belonging';

/** What becomes of an entry's or a cue's alerts. A banned sender's are in no list. */
export interface Screened {
  /** Bound for the air, and not yet masked. */
  airs: UnnumberedAlert[];
  /** Messages that are too late for their show, and go only to their guests. */
  unaired: UnnumberedAlert[];
  pending: Pending[];
}

/**
 * Moderators meet a sender's anonymous gifts under another id, so that what a ban withdraws cannot
 * tie them to a name. A ban on either id keeps all later gifts off the air.
 */
function anonymousId(senderId: string): string {
  return idFrom('anonymous', senderId);
}

function alertOf({ id, at, showId, late, earning, note }: Entry): UnnumberedAlert | undefined {
  if (!earning || !note || !showId) return undefined;
  const { guestId = null, recipient, parts, guestName, stars, supporterId } = earning;
  const { message, anonymous } = note;
  return {
    id,
    kind: 'gift',
    at,
    guestId,
    recipient,
    guestIds: parts?.map((part) => part.guestId),
    guestName,
    showId,
    late,
    stars,
    name: anonymous ? 'Anonymous' : note.name,
    anonymous,
    message,
    senderId: anonymous ? anonymousId(note.senderId) : note.senderId,
    supporter: supporterId ? { showId, id: supporterId } : undefined,
  };
}

function cleared(alerts: UnnumberedAlert[], lineup: Lineup): Screened {
  return {
    airs: alerts.filter((alert) => mayAir(alert, lineup)),
    unaired: alerts.filter((alert) => alert.message && !mayAir(alert, lineup)),
    pending: [],
  };
}

export function screen(data: Entry | Cue, { isBanned }: AirRules, lineup: Lineup): Screened {
  if (data.kind === 'cue') {
    const allowed = data.drafts.filter(({ senderId }) => !isBanned(senderId));
    return cleared(allowed, lineup);
  }

  const { id, at, note, held } = data;
  const alert = alertOf(data);
  if (!alert || !note || [note.senderId, anonymousId(note.senderId)].some(isBanned))
    return cleared([], lineup);
  // With no message and no alert to come, there is nothing for a moderator to decide.
  if (!held || !(alert.message || mayAir(alert, lineup))) return cleared([alert], lineup);
  const pending = { id: timedId(at, id), draft: alert, typedName: note.typedName };
  return { airs: [], unaired: [], pending: [pending] };
}
