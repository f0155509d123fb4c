import { timedId } from '../base/ids';
import type { Entry } from '../store/entities/entries';
import type { Cue, UnnumberedAlert } from '../store/entities/feed';
import { approvedNameSlot, type Pending } from '../store/entities/moderation';
import type { Lineup } from '../store/entities/shows';
import { readAll } from '../store/table';
import type { AirRules } from './air-rules';
import { anonymousId } from './ban-rules';
import { mayAir } from './belonging';
import { foundIn } from './pending';

/** What becomes of an entry's or a cue's alerts. A banned sender's are in no list. */
export interface Screened {
  /** Bound for the air, and not yet masked. */
  airs: UnnumberedAlert[];
  /** Messages that are too late for their show, and go only to their guests. */
  unaired: UnnumberedAlert[];
  pending: Pending[];
  /** A cue's `reranks`. */
  reranks?: boolean;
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
    typedName: note.typedName || undefined,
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

/** What the fold has read to screen by. */
export interface Screening {
  airRules: AirRules;
  lineup: Lineup;
  isApproved(name: UnnumberedAlert): boolean;
}

/** The alert of a gift that waits, unless it has no message and its name is already approved. */
function heldAlertOf(data: Entry | Cue, { holds }: AirRules): UnnumberedAlert | undefined {
  if (data.kind === 'cue') return undefined;
  const alert = alertOf(data);
  return alert && (data.held || holds(alert.name) || holds(alert.message)) ? alert : undefined;
}

/** Reads nothing unless a named gift is held. */
export async function readScreening(
  all: (Entry | Cue)[],
  airRules: AirRules,
  lineup: Lineup,
): Promise<Screening> {
  const named = all
    .flatMap((data) => heldAlertOf(data, airRules) ?? [])
    .filter(({ anonymous }) => !anonymous);
  const slots = named.map(approvedNameSlot);
  const approvals = await readAll(slots);
  const approved = new Set(slots.filter((_, index) => approvals[index]).map(({ key }) => key.pk));
  return { airRules, lineup, isApproved: (name) => approved.has(approvedNameSlot(name).key.pk) };
}

export function screen(data: Entry | Cue, { airRules, lineup, isApproved }: Screening): Screened {
  if (data.kind === 'cue') {
    const allowed = data.drafts.filter(({ senderId }) => !airRules.isBanned(senderId));
    return { ...cleared(allowed, lineup), reranks: data.reranks };
  }

  const alert = alertOf(data);
  if (!alert || airRules.barsNewGift(alert.senderId)) return cleared([], lineup);
  if (!heldAlertOf(data, airRules)) return cleared([alert], lineup);
  const newName = !alert.anonymous && !isApproved(alert);
  // A name alone needs a decision only if it is new, and has an alert to come.
  if (!alert.message && !(newName && mayAir(alert, lineup))) return cleared([alert], lineup);
  const pending = {
    id: timedId(data.at, data.id),
    draft: alert,
    typedName: alert.typedName ?? false,
    newName,
    found: foundIn(alert, airRules),
  };
  return { airs: [], unaired: [], pending: [pending] };
}
