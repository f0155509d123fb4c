import type * as z from 'zod';
import type { StripeAccount } from './account';
import { chargeMove, disputeMoves } from './balance-moves';
import { accountOf } from './connect-objects';
import * as connect from './connect-parameters';
import { stripeError, type Checkout } from './objects';
import * as parameters from './parameters';
import { check } from './parameters';
import { checkRight, checkSession } from './standing';
import { expire, refund } from './transitions';

type Endpoint = (account: StripeAccount, input: unknown, id: string) => unknown;

/** Pages a list that is given oldest first. Stripe's lists run newest first. */
function list(all: { id: string }[], page: z.infer<typeof parameters.page>): object {
  const newestFirst = all.toReversed();
  const start = newestFirst.findIndex(({ id }) => id === page.starting_after) + 1;
  if (page.starting_after && !start)
    throw stripeError(400, `No such object: ${page.starting_after}`);
  const data = newestFirst.slice(start, start + page.limit);
  return { object: 'list', data, has_more: start + page.limit < all.length };
}

function within({
  gt = 0,
  gte = 0,
  lt = Infinity,
  lte = Infinity,
}: z.infer<typeof parameters.created>) {
  return ({ created }: { created: number }) =>
    created > gt && created >= gte && created < lt && created <= lte;
}

function disputesOf(checkout: Checkout): { id: string }[] {
  const { dispute } = checkout;
  return (dispute ? [dispute] : []).map((each) => ({
    ...each,
    balance_transactions: disputeMoves(checkout, each),
  }));
}

function ofPayment(pick: (checkout: Checkout) => { id: string }[]): Endpoint {
  return (account, input) => {
    const page = check(parameters.byPaymentIntent, input);
    const checkout = account.find(page.payment_intent);
    return list(checkout?.intent ? pick(checkout) : [], page);
  };
}

function expandedIntent(
  { standing }: StripeAccount,
  checkout: Checkout,
  expand: string[],
): object | undefined {
  const { intent, charge } = checkout;
  const expands = (name: string): boolean => expand.some((path) => path.includes(name));
  // To expand an object, a restricted key needs the right to read it.
  if (expands('balance_transaction')) checkRight(standing, 'GET /v1/balance_transactions');
  if (!intent || !expands('latest_charge')) return intent;
  const move = chargeMove(checkout);
  const balance_transaction = expands('balance_transaction') ? move : (move?.id ?? null);
  return { ...intent, latest_charge: { ...charge, balance_transaction } };
}

/** All of Stripe's API that the app calls. */
export const endpoints: Record<string, Endpoint> = {
  'POST /v1/checkout/sessions': (account, input) => {
    const session = check(parameters.sessionCreate, input);
    checkSession(account.standing, session);
    return account.open(session);
  },

  'POST /v1/checkout/sessions/{id}/expire': (account, input, id) => {
    check(parameters.none, input);
    return account.change(id, expire, false);
  },

  'GET /v1/checkout/sessions/{id}': (account, input, id) => {
    const { expand } = check(parameters.sessionRetrieve, input);
    const checkout = account.checkoutOf(id);
    const intent = expandedIntent(account, checkout, expand);
    return intent && expand.length
      ? { ...checkout.session, payment_intent: intent }
      : checkout.session;
  },

  'GET /v1/payment_intents/{id}': (account, input, id) => {
    const { expand } = check(parameters.intentRetrieve, input);
    const intent = expandedIntent(account, account.checkoutOf(id), expand);
    if (!intent) throw stripeError(404, `No such payment_intent: ${id}`);
    return intent;
  },

  'GET /v1/checkout/sessions': (account, input, id) => {
    if (!Object.hasOwn(input as object, 'customer_details'))
      return ofPayment(({ session }) => [session])(account, input, id);
    const { customer_details: wanted, ...page } = check(parameters.byEmail, input);
    const sessions = account.checkouts.all().map(({ session }) => session);
    return list(
      sessions.filter(({ customer_details }) => customer_details?.email === wanted.email),
      page,
    );
  },
  'GET /v1/refunds': ofPayment(({ refunds }) => refunds),
  'GET /v1/disputes': ofPayment(disputesOf),

  'GET /v1/balance': (account, input) => {
    check(parameters.none, input);
    return account.balance.summary();
  },

  'GET /v1/balance_transactions': (account, input) => {
    const { created, expand, ...page } = check(parameters.balanceTransactionList, input);
    const moves = account.balance
      .movements()
      .map(({ move, source }) => (expand.length && source ? { ...move, source } : move));
    return list(moves.filter(within(created)), page);
  },

  'POST /v1/refunds': (account, input) => {
    const { payment_intent: id, amount, metadata } = check(parameters.refundCreate, input);
    return account.change(id, (checkout) => refund(checkout, amount, metadata), false);
  },

  'POST /v1/payment_intents/{id}': (account, input, id) => {
    const changes = check(parameters.intentUpdate, input);
    return account.change(id, ({ intent }) => {
      if (!intent) throw stripeError(404, `No such payment_intent: ${id}`);
      return Object.assign(intent, changes);
    });
  },

  'POST /v2/core/accounts': async (account, input) => {
    const parsed = check(connect.accountCreate, input);
    if (!account.standing.connect) {
      const message = 'Your account must be signed up for Connect to create connected accounts.';
      throw stripeError(400, message, { code: 'platform_registration_required' });
    }
    return accountOf(await account.connect.open(parsed), []);
  },

  'GET /v2/core/accounts/{id}': (account, input, id) =>
    accountOf(account.connect.recipientOf(id), check(connect.accountRetrieve, input).include),

  'POST /v2/core/account_links': (account, input) =>
    account.connect.link(check(connect.accountLinkCreate, input)),

  'POST /v1/transfers': (account, input) =>
    account.connect.transfer(check(connect.transferCreate, input)),

  'GET /v1/transfers': (account, input) => {
    const { transfer_group: group, ...page } = check(connect.transferList, input);
    const all = account.connect.transfers();
    return list(group ? all.filter((each) => each.transfer_group === group) : all, page);
  },

  'GET /v1/events': (account, input) => {
    const { types, created: range, ...page } = check(parameters.eventList, input);
    const events = account.checkouts
      .all()
      .flatMap((checkout) => checkout.events)
      .concat(account.connect.events())
      .filter(({ type }) => types?.includes(type) ?? true)
      .filter(within(range))
      .sort((a, b) => a.created - b.created);
    return list(events, page);
  },
};
