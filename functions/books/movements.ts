import { cardCountsOf } from '../fold/projections/books';
import { isDisputeEntry } from '../ledger/order-entries';
import type { Entry } from '../store/entities/entries';
import type { FeeEntry } from '../store/entities/fees';
import { orderSlot, type Order } from '../store/entities/orders';
import { transferSlot } from '../store/entities/transfers';
import { readAll } from '../store/table';
import { wholeCents } from './post';
import { isFee, walkLines, type Line } from './standings';

const LINES_PER_LOOK_UP = 400;

/** Money that came in (above zero) or went out. It names no viewer. */
export interface Movement {
  at: string;
  kind:
    | 'payment'
    | 'refund'
    | 'chargeback'
    | 'card fee'
    | 'dispute fee'
    | 'payout'
    | 'transfer'
    | 'outside tip';
  description: string;
  cents: number;
  coveredFeeCents?: number;
  estimated?: boolean;
  /** Of the refund, dispute, transfer or balance transaction, and otherwise of the payment. */
  stripeId?: string;
  /** When Stripe moved it, where that is recorded. */
  stripeAt?: string;
  paymentIntentId?: string;
  orderId?: string;
  guestName?: string;
  reference?: string;
  entryId?: string;
}

function ofOrder(entry: Entry, order: Order | undefined): Movement[] {
  const { at, id: entryId, orderId, amountCents: cents = 0, coveredFeeCents, reason } = entry;
  const { paymentIntentId, cardFee, sale } = order ?? {};
  const guestName = sale?.kind === 'tip' ? sale.earning.guestName : undefined;
  const line = { at, entryId, orderId, paymentIntentId, guestName, stripeId: paymentIntentId };
  if (entry.kind === 'reversal') {
    const kind = isDisputeEntry(entry) ? 'chargeback' : 'refund';
    const stripeId = entry.stripeIds?.join(' ') ?? paymentIntentId;
    return [{ ...line, kind, description: reason ?? '', cents, coveredFeeCents, stripeId }];
  }
  const description = reason ? `Package: ${reason}` : 'Card tip';
  const fee = cardFee
    ? { description: "Stripe's fee", cents: -cardFee.feeCents, stripeId: cardFee.id }
    : {
        description: 'Estimated fee',
        cents: 0 - (cardCountsOf(entry).cardFeeCents ?? 0),
        estimated: true,
      };
  return [
    { ...line, kind: 'payment', description, cents, coveredFeeCents },
    { ...line, kind: 'card fee', ...fee },
  ];
}

function ofPayout(entry: Entry, stripeId: string | undefined): Movement {
  const { at, id: entryId, holder: guestName, transfer, reference, paidOn, reason } = entry;
  const how = transfer ? 'Paid through Stripe' : `Paid by hand${paidOn ? ` on ${paidOn}` : ''}`;
  return {
    at,
    entryId,
    guestName,
    stripeId,
    kind: transfer ? 'transfer' : 'payout',
    description: entry.kind === 'payout' ? how : (reason ?? 'Returned'),
    cents: 0 - (entry.amountCents ?? 0),
    reference: transfer?.id ?? reference,
  };
}

function ofOutsideTip({ at, id: entryId, kind, outside, earning }: Entry): Movement {
  return {
    at,
    entryId,
    kind: 'outside tip',
    description: `${kind === 'gift' ? 'Paid' : 'Voided'} on ${outside?.source}`,
    cents: wholeCents(earning?.valueMillicents ?? 0),
    guestName: earning?.guestName,
    reference: outside?.externalId,
  };
}

function ofDisputeFee({
  id,
  at,
  stripeAt,
  orderId,
  paymentIntentId,
  feeCents,
}: FeeEntry): Movement {
  const description = feeCents > 0 ? "Stripe's fee for a dispute" : 'Dispute fee returned';
  return {
    at,
    stripeAt,
    orderId,
    paymentIntentId,
    description,
    kind: 'dispute fee',
    cents: -feeCents,
    stripeId: id,
  };
}

async function movementsOf(lines: Line[]): Promise<Movement[]> {
  const entries = lines.flatMap((line) => (isFee(line) ? [] : line));
  const [orders, transfers] = await Promise.all([
    readAll(entries.flatMap(({ orderId }) => (orderId ? orderSlot(orderId) : []))),
    readAll(entries.flatMap(({ transfer }) => (transfer ? transferSlot(transfer.id) : []))),
  ]);
  const orderOf = new Map(orders.map((order) => [order?.id, order]));
  const stripeIdOf = new Map(transfers.map((each) => [each?.id, each?.stripeId]));
  return lines.flatMap((line) => {
    if (isFee(line)) return ofDisputeFee(line);
    if (line.outside) return ofOutsideTip(line);
    if (line.clearing) return ofPayout(line, stripeIdOf.get(line.transfer?.id));
    return ofOrder(line, orderOf.get(line.orderId));
  });
}

/** A card fee is listed with its purchase, from the order, so that it is there once even if it is booked meanwhile. */
const movesMoney = (line: Line): boolean =>
  isFee(line) ? line.kind === 'dispute' : Boolean(line.amountCents || line.outside);

/** Oldest first. `onLine` hears of each line of the ledger that was read. */
export async function* walkMovements(
  start: string,
  end: string,
  onLine?: (lines: number) => Promise<void>,
): AsyncGenerator<Movement> {
  let walked = 0;
  let lines: Line[] = [];
  for await (const line of walkLines(start, end)) {
    await onLine?.(++walked);
    if (!movesMoney(line) || lines.push(line) < LINES_PER_LOOK_UP) continue;
    yield* await movementsOf(lines);
    lines = [];
  }
  yield* await movementsOf(lines);
}
