import type { Standards } from '../air/standards';
import { idFrom, timedId } from '../base/ids';
import type { Entry } from '../store/entities/entries';
import type { Cue, Draft } from '../store/entities/feed';
import type { Pending } from '../store/entities/moderation';
import type { Key, Slot } from '../store/slot';
import { keyText } from '../store/table';
import {
  supporterTally,
  type Counts,
  type SupporterName,
  type Tally,
} from '../store/entities/tallies';
import { MAX_WRITES } from '../store/transaction';
import { addUp, talliesOf } from './sums';

/** Keeps a feed item well under DynamoDB's 400 kB. */
const MAX_ALERT_BYTES = 200_000;
/** The head and the feed item. */
const FIXED_WRITES = 2;

export interface Unfolded {
  key: Key;
  data: Entry | Cue;
}

export interface TallyChange {
  slot: Slot<Tally>;
  counts: Counts;
  supporter?: { showId: string; named?: SupporterName };
}

/** All that one transaction of the fold will do, worked out without reading the table. */
export interface Plan {
  folded: Unfolded[];
  tallies: Map<string, TallyChange>;
  /** Masked, and bound for the air. */
  drafts: Draft[];
  pending: Pending[];
}

/**
 * Moderators meet a sender's anonymous gifts under another id, so that what a ban withdraws cannot
 * tie them to a name. A ban on either id keeps all later gifts off the air.
 */
function incognito(senderId: string): string {
  return idFrom('anonymous', senderId);
}

function draftOf({ id, at, showId, earning, note }: Entry): Draft | undefined {
  if (!earning || !note || !showId) return undefined;
  const { guestId, guestName, stars, supporterId } = earning;
  const { message, anonymous } = note;
  const senderId = anonymous ? incognito(note.senderId) : note.senderId;
  const supporter = supporterId ? { showId, id: supporterId } : undefined;
  const name = anonymous ? 'Anonymous' : note.name;
  return {
    id,
    kind: 'gift',
    at,
    guestId,
    guestName,
    stars,
    name,
    anonymous,
    message,
    senderId,
    supporter,
  };
}

function changeTally(plan: Plan, change: TallyChange): void {
  const key = keyText(change.slot.key);
  const before = plan.tallies.get(key);
  const known = before?.supporter;
  const supporter = change.supporter && {
    ...change.supporter,
    named: laterName(known?.named, change.supporter.named),
  };
  plan.tallies.set(key, {
    slot: change.slot,
    counts: addUp(before?.counts ?? {}, change.counts),
    supporter: supporter ?? known,
  });
}

/** A name that has been on air gives way only to another that has. */
export function laterName(
  before?: SupporterName,
  after?: SupporterName,
): SupporterName | undefined {
  return before?.aired && !after?.aired ? before : (after ?? before);
}

function nameSupporter(
  plan: Plan,
  { showId, id }: { showId: string; id: string },
  named?: SupporterName,
): void {
  changeTally(plan, { slot: supporterTally(showId, id), counts: {}, supporter: { showId, named } });
}

function air(plan: Plan, draft: Draft, standards: Standards): void {
  const { name, senderId, supporter } = draft;
  if (standards.isBanned(senderId)) return;
  if (supporter && senderId) nameSupporter(plan, supporter, { name, senderId, aired: true });
  plan.drafts.push(standards.masked(draft));
}

function include(plan: Plan, unfolded: Unfolded, standards: Standards): void {
  const { data } = unfolded;
  plan.folded.push(unfolded);
  if (data.kind === 'cue') return data.drafts.forEach((draft) => air(plan, draft, standards));

  const { showId, earning, note } = data;
  for (const change of talliesOf(data)) changeTally(plan, change);
  if (showId && earning?.supporterId) {
    nameSupporter(
      plan,
      { showId, id: earning.supporterId },
      note && { name: note.name, senderId: note.senderId, aired: false },
    );
  }

  const draft = draftOf(data);
  if (!draft || !note || [note.senderId, incognito(note.senderId)].some(standards.isBanned)) return;
  if (data.held)
    plan.pending.push({ id: timedId(data.at, data.id), draft, typedName: note.typedName });
  else air(plan, draft, standards);
}

/** The guests whose kept messages get a new item from these alerts. */
export function messagedGuests(drafts: Draft[]): string[] {
  const messaged = drafts.filter(({ kind, message }) => kind === 'gift' && message);
  return [...new Set(messaged.flatMap(({ guestId }) => guestId ?? []))];
}

/** The supporters' tallies that folding this may change. */
export function supportersOf({ data }: Unfolded): Slot<Tally>[] {
  if (data.kind === 'cue') {
    return data.drafts.flatMap(({ supporter }) =>
      supporter ? [supporterTally(supporter.showId, supporter.id)] : [],
    );
  }
  const { showId, earning } = data;
  return showId && earning?.supporterId ? [supporterTally(showId, earning.supporterId)] : [];
}

/** At most: its mark, and for each alert four tallies and a pending or message item. */
function mostWrites({ data }: Unfolded): number {
  return data.kind === 'cue' ? 1 + 2 * data.drafts.filter(({ kind }) => kind === 'gift').length : 6;
}

/** Plans for as many of the entries, from the first on, as one transaction can hold. */
export function planFold(waiting: Unfolded[], standards: Standards): Plan {
  const plan: Plan = { folded: [], tallies: new Map(), drafts: [], pending: [] };
  let bytes = 0;
  for (const unfolded of waiting) {
    const { folded, tallies, pending, drafts } = plan;
    const writes =
      FIXED_WRITES + folded.length + tallies.size + pending.length + messagedGuests(drafts).length;
    bytes += Buffer.byteLength(JSON.stringify(unfolded.data));
    if (
      folded.length > 0 &&
      (writes + mostWrites(unfolded) > MAX_WRITES || bytes > MAX_ALERT_BYTES)
    )
      break;
    include(plan, unfolded, standards);
  }
  return plan;
}
