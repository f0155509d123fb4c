import { randomUUID } from 'node:crypto';
import type { Dice } from './dice';
import { FIRST_CONNECTED_SEAT } from './payout-operations';
import type { Press, World } from './world';

const MISHAPS = ['none', 'none', 'lost-reply', 'outage', 'no-balance'] as const;
export const TOP_UP_CENTS = 1_000_000_000;

/** Sends a press with each of its keys at once, and takes note of what it started. */
export async function send(world: World, press: Press): Promise<void> {
  const { owner, model, transfers, problems } = world;
  const { body, keys } = press;
  const replies = await Promise.all(
    keys.map((idempotencyKey) =>
      world.must(owner, 'POST /api/admin/transfers', { body, idempotencyKey }),
    ),
  );
  for (const { guestId, statement } of replies.flatMap(({ outcomes }) => outcomes)) {
    const asked = body.guests.find(({ id }) => id === guestId);
    if (!statement || !asked) continue;
    const { stars, valueMillicents: value } = asked.seen;
    const [guest, cents] = [model.guest(guestId), asked.expectedAmountCents];
    const started = transfers.get(statement.id) ?? {
      press,
      guestId,
      clearing: guest.clear({ manner: 'transfer', stars, value, cents }),
      saidPaid: false,
    };
    started.saidPaid ||= statement.transfer?.status !== 'sending';
    transfers.set(statement.id, started);
    if (!guest.mayPay(value, cents)) problems.push(`Guest ${guestId} was paid at another share.`);
  }
}

/** A double click, or two admins, pay all that the connected guests are due. */
export function payByTransfer(
  world: World,
  dice: Dice,
  mishap = dice.pick(MISHAPS),
): Promise<number> {
  const { owner, host, model, guestIds } = world;
  const { faults, balance } = host.stripe;
  return world.inTurn('transfers', async () => {
    const guests = (await world.must(owner, 'GET /api/admin/payouts')).due
      .filter(
        (due) => due.amountCents > 0 && guestIds.indexOf(due.guest.id) >= FIRST_CONNECTED_SEAT,
      )
      .map(({ guest, stars, valueMillicents, amountCents }) => {
        const { id, starsCleared, clearedMillicents = 0 } = guest;
        const seen = { stars, valueMillicents, starsCleared, clearedMillicents };
        return { id, seen, expectedAmountCents: amountCents };
      });
    if (guests.length === 0) return 0;
    const key = randomUUID();
    const keys = [key, dice.chance(50) ? key : randomUUID()];
    const press = { body: { guests, includeFlagged: true }, keys, month: model.month };
    world.presses.push(press);

    const { currency } = model;
    const amount = mishap === 'no-balance' ? 2 * TOP_UP_CENTS : 0;
    if (amount) await balance.add({ type: 'payout', amount: -amount, currency });
    if (mishap === 'lost-reply' || mishap === 'outage')
      faults.fail(mishap, { endpoint: 'POST /v1/transfers' });
    await send(world, press);
    faults.clear();
    if (amount) await balance.add({ type: 'topup', amount, currency });
    return keys.length;
  });
}

/** In Stripe's dashboard, a guest's latest transfer is reversed, wholly or in part. */
export function reverseTransfer(world: World, dice: Dice): Promise<number> {
  const { connect } = world.host.stripe;
  const guestId = dice.pick(world.guestIds.slice(FIRST_CONNECTED_SEAT));
  return world.inTurn('transfers', async () => {
    const latest = connect.recipientOf(guestId).transfers.at(-1);
    const started = world.transfers.get(latest?.transfer_group ?? '');
    if (!latest || !started || latest.reversed) return 0;
    const left = latest.amount - latest.amount_reversed;
    await connect.reverse(guestId, dice.chance(40) ? left : dice.between(1, left));
    world.model.guest(guestId).giveBack(started.clearing, latest.amount_reversed);
    return 1;
  });
}

/** Holds what was started against what Stripe has paid. One that Stripe does not have has failed. */
export function compareTransfers(world: World): void {
  const { host, model, transfers, problems } = world;
  const made = host.stripe.connect.recipients.all().flatMap((recipient) => recipient.transfers);
  for (const { id, transfer_group: group } of made)
    if (!transfers.has(group ?? '')) problems.push(`Stripe paid ${id}, and no admin was told.`);

  const paid = new Set<string>();
  for (const [id, { press, guestId, clearing, saidPaid }] of transfers) {
    const [first, ...more] = made.filter(({ transfer_group: group }) => group === id);
    if (more.length > 0 || (saidPaid && !first))
      problems.push(`Stripe paid transfer ${id} ${first ? more.length + 1 : 0} times.`);
    if (!first) {
      model.guest(guestId).giveBack(clearing, clearing.cents);
      continue;
    }
    world.differ(`The amount of transfer ${id}`, first.amount, clearing.cents);
    if (first.destination !== host.stripe.connect.recipientOf(guestId).account.id)
      problems.push(`Transfer ${id} went to another guest's account.`);
    // What has all come back is owed again, and a press that was refused at first may then pay it.
    if (first.reversed) continue;
    if (paid.has(press.keys[0] + guestId)) problems.push(`A double press paid ${guestId} twice.`);
    paid.add(press.keys[0] + guestId);
  }
}
