import { idFrom, timedId } from '../base/ids';
import type { Entry } from '../store/entities/entries';
import type { Cue, UnnumberedAlert } from '../store/entities/feed';
import type { Pending } from '../store/entities/moderation';
import type { AirRules } from './air-rules';

/** What becomes of an entry's or a cue's alerts. A banned sender's are in neither list. */
export interface Screened {
  /** Bound for the air, and not yet masked. */
  airs: UnnumberedAlert[];
  pending: Pending[];
}

/**
 * Moderators meet a sender's anonymous gifts under another id, so that what a ban withdraws cannot
 * tie them to a name. A ban on either id keeps all later gifts off the air.
 */
function anonymousId(senderId: string): string {
  return idFrom('anonymous', senderId);
}

function alertOf({ id, at, showId, earning, note }: Entry): UnnumberedAlert | undefined {
  if (!earning || !note || !showId) return undefined;
  const { guestId, guestName, stars, supporterId } = earning;
  const { message, anonymous } = note;
  return {
    id,
    kind: 'gift',
    at,
    guestId,
    guestName,
    stars,
    name: anonymous ? 'Anonymous' : note.name,
    anonymous,
    message,
    senderId: anonymous ? anonymousId(note.senderId) : note.senderId,
    supporter: supporterId ? { showId, id: supporterId } : undefined,
  };
}

export function screen(data: Entry | Cue, { isBanned }: AirRules): Screened {
  if (data.kind === 'cue')
    return { airs: data.drafts.filter(({ senderId }) => !isBanned(senderId)), pending: [] };

  const { id, at, note, held } = data;
  const alert = alertOf(data);
  if (!alert || !note || [note.senderId, anonymousId(note.senderId)].some(isBanned))
    return { airs: [], pending: [] };
  return held
    ? { airs: [], pending: [{ id: timedId(at, id), draft: alert, typedName: note.typedName }] }
    : { airs: [alert], pending: [] };
}
