import type { AirRules } from '../air/air-rules';
import { short } from '../air/ban';
import { activities, type Mention } from '../store/entities/activity';
import type { Entry, Note } from '../store/entities/entries';
import { ERASED_VIEWER } from '../store/entities/erasures';
import type { Cue, UnnumberedAlert } from '../store/entities/feed';
import { bansSlot, type Decision, type Pending } from '../store/entities/moderation';
import type { Order } from '../store/entities/orders';
import { idIn } from '../store/keys';
import type { Item } from '../store/slot';
import { placeOf, replacing, type Eraser, type Fields } from './eraser';
import { learnSender } from './learn-sender';
import { withoutSender } from './log-lines';
import type { Person } from './person';

const ANONYMOUS = 'Anonymous';
const unnamed = (name: string): string => (name === ANONYMOUS ? name : ERASED_VIEWER);

/** Erases a viewer, a card tipper or the sender of an outside tip. */
export function senderEraser(person: Person, { mask }: AirRules): Eraser {
  const { traces } = person;
  const sent = (alert: UnnumberedAlert): boolean =>
    person.sent(alert.giftId ?? alert.id, alert.senderId);
  /** Staff sign their work with their name alone. */
  const signed = <By extends string | undefined>(by: By): By | string =>
    traces.staffNames.some((name) => by === name || by === short(name)) ? ERASED_VIEWER : by;

  function noteOf(note: Note): Note {
    const senderId = person.senderId(note.senderId);
    return { ...note, name: ERASED_VIEWER, message: '', typedName: false, senderId };
  }

  function alertOf<Alert extends UnnumberedAlert>(alert: Alert): Alert {
    if (!sent(alert)) return alert;
    const senderId = alert.senderId && person.senderId(alert.senderId);
    const words = { name: unnamed(alert.name), message: '', typedName: undefined };
    return { ...alert, ...words, senderId, supporter: undefined };
  }

  function orderOf(order: Order): Order {
    const { id, sale } = order;
    if (!traces.accounts.includes(`order:${id}`)) return order;
    const erased = { ...order, erased: true, receiptUrl: undefined };
    if (sale.kind === 'package') return { ...erased, sale: { ...sale, username: ERASED_VIEWER } };
    const supporterId = sale.earning.supporterId && person.supporterId(sale.earning.supporterId);
    const earning = { ...sale.earning, supporterId };
    return { ...erased, sale: { ...sale, earning, note: noteOf(sale.note) } };
  }

  function decisionOf({ by, sender, ...rest }: Decision, pendingId: string): Decision {
    const giftId = pendingId.slice(pendingId.indexOf('-') + 1);
    const theirs = sender && person.sent(giftId, sender.senderId);
    const senderId = sender?.senderId && person.senderId(sender.senderId);
    return {
      ...rest,
      // Deciding leaves no line in the staff log, so it may be all that a moderator ever did.
      by: person.kind === 'viewer' && traces.names.includes(by) ? ERASED_VIEWER : by,
      sender: theirs ? { ...sender, senderId, name: unnamed(sender.name) } : sender,
    };
  }

  /** A ban from an anonymous gift stays as it is, or the change would tell whose it was. */
  const isTheirs = ({ id, name }: Mention): boolean =>
    id === person.id || (person.sendsAs(id) && name !== ANONYMOUS);

  function activityOf(item: Item): unknown {
    // A ban has the name as it went on air, cut short.
    const onAir = traces.names.flatMap((name) => [short(name), short(mask(name))]);
    const line = withoutSender(activities.read(item), isTheirs, {
      asViewer: person.kind === 'viewer' ? traces.names : [],
      onAir: onAir.filter((name) => name !== ANONYMOUS),
    });
    return { ...line, by: line.clerkId === person.id ? ERASED_VIEWER : line.by };
  }

  function data(item: Item): unknown {
    switch (placeOf(item)) {
      case 'ORDER':
        return orderOf(item.data as Order);
      case 'FEED':
        return (item.data as UnnumberedAlert[]).map(alertOf);
      case 'MESSAGES':
        return (item.data as UnnumberedAlert[]).filter((alert) => !sent(alert));
      case 'CUE':
        return { ...(item.data as Cue), drafts: (item.data as Cue).drafts.map(alertOf) };
      case 'PENDING': {
        const pending = item.data as Pending;
        if (!sent(pending.draft)) return undefined;
        return { ...pending, draft: alertOf(pending.draft), typedName: false, found: undefined };
      }
      case 'DECISION':
        return decisionOf(item.data as Decision, idIn(item));
      case 'SETTINGS#bans': {
        const bans = bansSlot()
          .open(item)
          .bans.map((ban) => ({
            ...ban,
            name: person.sendsAs(ban.senderId) ? unnamed(ban.name) : ban.name,
            by: signed(ban.by),
          }));
        return { ...(item.data as Fields), bans };
      }
      case 'ACTIVITY':
        return activityOf(item);
      case 'RECEIPT': {
        const { result } = item.data as { result?: Fields };
        if (result?.clerkId !== person.id) return undefined;
        const blank = { accountName: undefined, fullName: null, primaryEmailAddress: null };
        const user = replacing(result, { ...blank, username: ERASED_VIEWER, imageUrl: null });
        return { ...(item.data as Fields), result: user };
      }
    }
  }

  function entry({ account, kind, note, earning, reason, by }: Entry): ReturnType<Eraser['entry']> {
    if (!traces.accounts.includes(account)) return { by: signed(by) };
    return {
      by: signed(by),
      holder: ERASED_VIEWER,
      note: note && noteOf(note),
      reason: kind === 'adjustment' ? 'Adjusted by staff' : reason,
      supporterId: earning?.supporterId && person.supporterId(earning.supporterId),
    };
  }

  return { learn: (item) => learnSender(item, person), entry, data };
}
