import * as z from 'zod';
import { content, theme } from './appearance';
import { contract } from './contract';
import { idParams } from './shapes';
import { publicGuest } from './guests';
import { organization } from './organization';
import { pricing, publicSettings } from './settings';

const show = z.object({ id: z.string(), startedAt: z.string(), endedAt: z.string().nullable() });
export type Show = z.infer<typeof show>;

export const supporter = z.object({ name: z.string(), stars: z.int() });

const publicShow = z.object({
  organization,
  /** Hosting guests, in the order that they joined. */
  guests: z.array(publicGuest),
  pricing,
  /** In test mode no card is charged, and every page says so. */
  paymentMode: z.enum(['test', 'live']),
  settings: publicSettings,
  theme,
  content,
  /** Which parts of `GET /api/public/policies` are filled in. */
  published: z.object({ terms: z.boolean(), refundPolicy: z.boolean(), contact: z.boolean() }),
});
export type PublicShow = z.infer<typeof publicShow>;

const report = z.object({
  show,
  totals: z.object({
    gifts: z.int(),
    /** Given to guests, less what was taken back. */
    stars: z.int(),
    anonymityFeeStars: z.int(),
    /** Card payments started during the show: packages and tips. */
    payments: z.int(),
    paidCents: z.int(),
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
      /** Still unpaid today, over all shows. */
      owedCents: z.int(),
    }),
  ),
  topSupporters: z.array(supporter),
  /** Stars in wallets today, over all shows, valued at the present rate. */
  liability: z.object({ stars: z.int(), cents: z.int() }),
});
export type Report = z.infer<typeof report>;

export const showRoutes = {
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
    needs: ['table:write', 'bus'],
    reply: z.object({ show: show.nullable() }),
  }),
  listShows: contract({
    method: 'GET',
    path: '/api/admin/shows',
    summary: 'Shows, newest first, and the takings of all time',
    access: 'admin',
    needs: ['table:read'],
    reply: z.object({
      shows: z.array(show.extend({ guestNames: z.array(z.string()) })),
      /** Also counts packages bought between shows, which no report holds. */
      allTime: z.object({
        paidCents: z.int(),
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
    access: 'admin',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ report }),
  }),
  exportReport: contract({
    method: 'GET',
    path: '/api/admin/shows/{id}/report/export',
    summary: 'The same report as the text of a CSV file',
    access: 'admin',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ fileName: z.string(), csv: z.string() }),
  }),
};
