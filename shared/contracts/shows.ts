import * as z from 'zod';
import { scoreKinds } from '../score';
import { content, theme } from './appearance';
import { contestReport, contests } from './contests';
import { contract } from './contract';
import { draftFields, draftRoutes, show } from './drafts';
import { id } from './fields';
import { idParams, resume } from './shapes';
import { publicGuest } from './guests';
import { organization } from './organization';
import { pricing, publicSettings } from './settings';
import { cardFee, locale } from './locale';

export type Show = z.infer<typeof show>;

export const supporter = z.object({ name: z.string(), stars: z.int() });

export const liveShow = show.omit({ endedAt: true }).extend({
  /** All that was given in it, to guests and to the show, less reversals. */
  stars: z.int(),
  /** Null if no goal is shown. */
  goalStars: z.int().nullable(),
  goalTitle: z.string(),
  /** The goal was set for this show, in place of the one in the overlay's design. */
  hasOwnGoal: z.boolean(),
});

const billing = show.pick({ id: true, title: true }).extend({ guests: z.array(publicGuest) });

const publicShow = z.object({
  organization,
  show: liveShow.nullable(),
  ...contests.shape,
  /** Off air: the announced show that starts next, without its unlisted guests. */
  next: billing.extend({ startsAt: z.string().nullable() }).nullable(),
  /**
   * Off air: the ended show that still takes tips, for its guests or for itself but not for the
   * whole panel. Its guests' `showStars` are of that show.
   */
  late: billing.extend({ endedAt: z.string(), until: z.string() }).nullable(),
  /** Which of a guest's numbers to show: `showStars` or `accumulatedStars`. */
  score: z.enum(scoreKinds),
  /** Of the live show. Empty unless the producer shows them. */
  topSupporters: z.array(supporter),
  /** Hosting guests, in seat order. */
  guests: z.array(publicGuest),
  /** What a gift's size earns on air. */
  tiers: z.array(
    z.object({
      name: z.string(),
      minStars: z.int(),
      color: z.string(),
      maxMessageLength: z.int().nullish(),
    }),
  ),
  /** A round amount worth about a US dollar, from which a page makes presets if there are none. */
  roundCents: z.int(),
  pricing,
  locale,
  cardFee,
  /** In test mode no card is charged, and every page says so. */
  paymentMode: z.enum(['test', 'live']),
  settings: publicSettings,
  theme,
  content,
  /** Which parts of `GET /api/public/policies` are filled in. */
  published: z.object({
    terms: z.boolean(),
    refundPolicy: z.boolean(),
    privacyNotice: z.boolean(),
    contact: z.boolean(),
  }),
});
export type PublicShow = z.infer<typeof publicShow>;

const report = z.object({
  show,
  totals: z.object({
    gifts: z.int(),
    /** Given to guests, less what was taken back. */
    stars: z.int(),
    /** Given to the show itself, less what was taken back. It is owed to no guest. */
    showOwnStars: z.int(),
    anonymityFeeStars: z.int(),
    /** The part of the gifts that was paid for elsewhere, less voids. It is in no card figure. */
    outside: z.object({ tips: z.int(), stars: z.int(), valueCents: z.int() }),
    /** Card payments started during the show: packages and tips. */
    payments: z.int(),
    paidCents: z.int(),
    /** The part of those payments that tippers added for card fees, less refunds of it. */
    coveredFeeCents: z.int(),
    /** Refunds and chargebacks of those payments, whenever they came. */
    reversedCents: z.int(),
    estimatedCardFeeCents: z.int(),
    netCents: z.int(),
    /** What the show's gifts are worth to the guests, at their present shares. */
    guestCents: z.int(),
  }),
  /** The minutes in which something happened, oldest first. */
  timeline: z.array(z.object({ minute: z.string(), stars: z.int(), paidCents: z.int() })),
  guests: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      gifts: z.int(),
      stars: z.int(),
      sharePercent: z.int(),
      earnedCents: z.int(),
      /** What payouts have paid for this show. A new share never changes it. */
      paidCents: z.int(),
      /** Still unpaid today, over all shows. */
      owedCents: z.int(),
    }),
  ),
  topSupporters: z.array(supporter),
  ...contestReport.shape,
  /** Stars in wallets above zero today, valued at the present rate, and what the others owe. */
  liability: z.object({ stars: z.int(), cents: z.int(), debtStars: z.int() }),
});
export type Report = z.infer<typeof report>;

export const showRoutes = {
  ...draftRoutes,
  getPublicShow: contract({
    method: 'GET',
    path: '/api/public/show',
    summary: 'All that a visitor needs: guests on air with their totals, prices, theme and text',
    access: 'public',
    needs: ['table:read'],
    cacheSeconds: 2,
    reply: publicShow,
  }),
  endShow: contract({
    method: 'POST',
    path: '/api/shows/end',
    summary: 'Take every guest off the air and close the show',
    access: 'admin',
    needs: ['table:write', 'bus', 'sockets'],
    body: z.object({
      /** The show that the admin saw. 409 if another is live by now. */
      showId: id.optional(),
      /** Rejects the messages that wait for a moderator. Otherwise they go on waiting. */
      rejectPending: z.boolean().optional(),
      /** Clears the overlay's queue. Otherwise it plays on, until the next show starts. */
      clearQueue: z.boolean().optional(),
    }),
    reply: z.object({ show: show.nullable() }),
  }),
  getLooseEnds: contract({
    method: 'GET',
    path: '/api/shows/loose-ends',
    summary: 'How many messages of the live show wait for a moderator, and alerts for the overlay',
    access: 'admin',
    needs: ['table:read'],
    reply: z.object({ showId: z.string().nullable(), pending: z.int(), queued: z.int() }),
  }),
  updateShow: contract({
    method: 'PATCH',
    path: '/api/admin/shows/{id}',
    summary: 'Change the title or the goal of a live or ended show; absent fields stay as they are',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    body: draftFields.pick({ title: true, goalStars: true }).partial(),
    reply: z.object({ show }),
  }),
  listShows: contract({
    method: 'GET',
    path: '/api/admin/shows',
    summary:
      'Live and ended shows, newest first, and the takings of all time. With `resume=start` it replies in parts',
    access: 'finance',
    needs: ['table:read'],
    query: z.object({ resume }),
    reply: z.object({
      resume: z.string().optional(),
      shows: z.array(
        show.extend({ guestNames: z.array(z.string()), guestIds: z.array(z.string()).default([]) }),
      ),
      /** Also counts packages bought between shows, which no report holds. */
      allTime: z.object({
        paidCents: z.int(),
        coveredFeeCents: z.int(),
        reversedCents: z.int(),
        estimatedCardFeeCents: z.int(),
        paidOutCents: z.int(),
      }),
    }),
  }),
  getReport: contract({
    method: 'GET',
    path: '/api/admin/shows/{id}/report',
    summary: "A show's takings, refunds, fees and what its guests are owed",
    access: 'finance',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ report }),
  }),
  exportReport: contract({
    method: 'GET',
    path: '/api/admin/shows/{id}/report/export',
    summary: 'The same report as the text of a CSV file',
    access: 'finance',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ fileName: z.string(), csv: z.string() }),
  }),
};
