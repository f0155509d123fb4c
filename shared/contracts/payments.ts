import * as z from 'zod';
import { LANGUAGES } from '../languages';
import { recipients } from '../panel';
import { contract } from './contract';
import { flag, id, integer, line } from './fields';
import { idParams } from './shapes';
import { giftFields } from './gift';

const orderStatus = z.enum(['open', 'paid', 'expired', 'reversed']);
export type OrderStatus = z.infer<typeof orderStatus>;

const checkout = z.object({ orderId: z.string(), url: z.string() });
/**
 * The same buyer's earlier order. Its checkout is closed first, or 409 `already_paid` if it is too
 * late for that. Any other id is ignored.
 */
const replaces = id.optional();

/** The currency that the buyer was shown. 409 `price_changed` if the show now has another. */
const expectedCurrency = z.string().max(3).toLowerCase().optional();

/** The language of Stripe's page and of the product's name there. */
const language = z.enum(LANGUAGES).optional();

const tipping = {
  method: 'POST',
  needs: ['table:write', 'stripe'],
  idempotent: true,
  body: z.object({
    ...giftFields,
    amountCents: integer('The amount (cents)', 1, Number.MAX_SAFE_INTEGER),
    name: line('Your name').nullish(),
    /** What the tipper was shown that the guest gets. 409 `price_changed` if it differs. */
    expectedStars: z.int().optional(),
    expectedCurrency,
    /** Adds the estimated card fee to the charge. It buys no stars. */
    coverFee: flag('Cover the card fee').optional(),
    /** The extra that the tipper was shown. 409 `price_changed` if it differs. */
    expectedFeeCents: z.int().optional(),
    language,
    replaces,
  }),
  /** Only the tipper gets `secret`. With it, the order tells more. */
  reply: checkout.extend({ secret: z.string().optional() }),
} as const;

const orderKind = z.enum(['package', 'tip']);

const airing = z.enum(['waiting', 'aired']);
export type Airing = z.infer<typeof airing>;

const counting = z.enum(['counted', 'missed']);

const buyersOrder = z.object({
  kind: orderKind,
  status: orderStatus,
  /** What the wallet or guest gets, and how much of it a refund or chargeback has taken back. */
  stars: z.int(),
  reversedStars: z.int(),
  /** The buyer has finished checkout, and a delayed payment method has yet to clear. */
  processing: z.boolean(),
  /**
   * For a paid tip that began during a round, or with a vote. It is `missed` if it was paid after
   * the grace, or the round or poll was cancelled. Its stars reach their recipient either way.
   */
  round: counting.optional(),
  vote: counting.optional(),
  /** These two need the `secret` of a paid tip. A late tip has no alert, and so no `airing`. */
  airing: airing.optional(),
  receiptUrl: z.string().optional(),
});
export type BuyersOrder = z.infer<typeof buyersOrder>;

/** The page sends it at first, so that Stripe is not asked twice while the webhook is at work. */
const storedOnly = z.literal('true').optional();

const followingOrder = {
  method: 'GET',
  needs: ['table:write', 'stripe'],
  params: idParams,
  reply: z.object({ order: buyersOrder }),
} as const;

const refundCents = integer('The refund (cents)', 1, Number.MAX_SAFE_INTEGER);

const adminOrder = z.object({
  id: z.string(),
  kind: orderKind,
  status: orderStatus,
  amountCents: z.int(),
  /** The part of `amountCents` that a tipper added for the card fee. It is refunded last. */
  coveredFeeCents: z.int().default(0),
  /** Refunded or charged back. */
  reversedCents: z.int(),
  refundableCents: z.int(),
  /** What the wallet or guest received, and how much of it has been taken back. */
  receivedStars: z.int(),
  reversedStars: z.int(),
  disputeStatus: z.string().nullable(),
  /** Why the payment was not booked, if it did not match the order. */
  problem: z.string().nullable(),
  /** Its card fee, once Stripe has given it, and its disputes' fees. */
  stripeFeeCents: z.int().default(0),
  /** Stripe's page with the buyer's receipt, once it is paid. */
  receiptUrl: z.string().nullable(),
  /** The wallet or guest that a refund takes stars from, with its present balance. */
  holder: z.object({
    kind: z.enum(['wallet', 'guest']),
    /** For a tip to no one guest. The whole panel's `stars` are those of its guests together. */
    recipient: z.enum(recipients).optional(),
    name: z.string(),
    stars: z.int(),
  }),
});
export type AdminOrder = z.infer<typeof adminOrder>;

export const paymentRoutes = {
  startCheckout: contract({
    method: 'POST',
    path: '/api/stars/checkout',
    summary: 'Buy a package. Stripe returns to `/store?order={id}`, or `/store?cancelled={id}`',
    access: 'viewer',
    needs: ['table:write', 'stripe'],
    idempotent: true,
    body: z.object({
      packageId: id,
      /** The terms that the buyer was shown. 409 `price_changed` if either differs. */
      expectedPriceCents: z.int().optional(),
      expectedStars: z.int().optional(),
      expectedCurrency,
      language,
      replaces,
    }),
    reply: checkout,
  }),
  startDonation: contract({
    ...tipping,
    path: '/api/public/donations',
    summary:
      'Tip a guest by card. Stripe returns to `/guest-donate?order={id}`, ' +
      'or `/guest-donate?cancelled={id}`',
    access: 'public',
  }),
  startMyDonation: contract({
    ...tipping,
    path: '/api/stars/donations',
    summary: 'Tip a guest by card while signed in, so that the tip is listed in your history',
    access: 'viewer',
  }),
  getOrder: contract({
    ...followingOrder,
    path: '/api/public/orders/{id}',
    summary:
      "An order's status, and the stars that the wallet or guest gets. Settles an open order, unless `storedOnly`. " +
      "With a tip's `secret`, also its receipt and whether it has aired",
    access: 'public',
    query: z.object({ secret: z.string().optional(), storedOnly }),
  }),
  getTipPage: contract({
    method: 'GET',
    path: '/api/public/pages/donate.html',
    summary:
      "The tip page with the show's colours and a link preview. " +
      'The CDN serves it as `GET /guest-donate`, and for one guest as `GET /to/{slug}`',
    access: 'public',
    needs: ['table:read'],
    pageSeconds: 5,
    query: z.object({ to: z.string().optional() }),
    reply: z.object({ html: z.string() }),
  }),
  getMyOrder: contract({
    ...followingOrder,
    path: '/api/stars/orders/{id}',
    summary: 'The same for a package that you ordered. Any other order is not found',
    access: 'viewer',
    query: z.object({ storedOnly }),
  }),
  receiveStripeWebhook: contract({
    method: 'POST',
    path: '/api/webhooks/stripe',
    summary: "Verify Stripe's signature and put the event on the bus",
    access: 'stripe',
    needs: ['bus'],
    body: z.looseObject({ id: z.string(), type: z.string() }),
    reply: z.object({ received: z.boolean() }),
  }),
  getAdminOrder: contract({
    method: 'GET',
    path: '/api/admin/orders/{id}',
    summary: 'An order, with what a refund would be taken from',
    access: 'finance',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ order: adminOrder }),
  }),
  refundOrder: contract({
    method: 'POST',
    path: '/api/admin/orders/{id}/refund',
    summary: 'Refund part of an order, or all that is left of it',
    access: 'admin',
    needs: ['table:write', 'stripe'],
    idempotent: true,
    params: idParams,
    body: z.object({ amountCents: refundCents.optional() }),
    reply: z.object({ order: adminOrder }),
  }),
};
