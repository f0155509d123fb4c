import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { email, flag, imageUrl, integer, moment, requiredLine } from './fields';
import { done, idParams, resume, search } from './shapes';

export const publicGuest = z.object({
  id: z.string(),
  name: z.string(),
  avatarUrl: z.string().nullable(),
  hosting: z.boolean(),
  addedToShowAt: z.string().nullable(),
  /** Earned and not yet cleared. A refund can take it below zero. */
  accumulatedStars: z.int(),
  /** What they got in the live show, less reversals. A payout never changes it. */
  showStars: z.int().default(0),
  /** `/to/{slug}` is their short link. It may hold letters of any script, so encode it. */
  slug: z.string().default(''),
});
export type PublicGuest = z.infer<typeof publicGuest>;

export const guest = publicGuest.extend({
  bio: z.string(),
  /** Cleared as paid. */
  starsUsed: z.int(),
  /** Cleared, paid or not. */
  starsCleared: z.int(),
  /** These and all below reach admins and finance only. */
  email: z.string().nullable().optional(),
  sharePercent: z.int().optional(),
  unlisted: z.boolean().optional(),
  hasLink: z.boolean().optional(),
  clearedMillicents: z.int().optional(),
  /** The value decides whether they are owed: it can be above zero while the stars are not. */
  owed: z
    .object({ stars: z.int(), valueMillicents: z.int(), premiumMillicents: z.int().default(0) })
    .optional(),
});
export type Guest = z.infer<typeof guest>;

export const guestFields = z.object({
  name: requiredLine('Guest name'),
  avatarUrl: imageUrl('Avatar URL'),
  email: email('Email'),
  sharePercent: integer('Share (%)', 0, 100).optional(),
  /** Keeps a surprise guest from viewers until they go on air. */
  unlisted: flag('Unlisted').optional(),
});

/** Whether a new share also applies to the stars that are not yet paid, as it does by default. */
export const shareAppliesTo = z.enum(['unpaid', 'future']).optional();

export const guestRoutes = {
  listGuests: contract({
    method: 'GET',
    path: '/api/guests',
    summary:
      'Every guest, by name. Only admins match on email. With `resume=start` it replies in parts',
    access: 'viewer',
    needs: ['table:read'],
    query: z.object({ search, resume }),
    reply: z.object({ guests: z.array(guest), resume: z.string().optional() }),
  }),
  createGuest: contract({
    method: 'POST',
    path: '/api/guests',
    summary: 'Add a guest',
    access: 'admin',
    needs: ['table:write'],
    idempotent: true,
    body: guestFields,
    reply: z.object({ guest }),
  }),
  importGuests: contract({
    method: 'POST',
    path: '/api/guests/import',
    summary: 'Add guests in bulk, skipping those already known. `preview` stores nothing',
    access: 'admin',
    needs: ['table:write'],
    body: z.object({
      guests: z
        .array(
          guestFields.extend({
            /** Someone else has this name, so a guest is known only if their email is the same. */
            hasNamesake: flag('hasNamesake').optional(),
          }),
        )
        .max(limits.guestsPerImport, `Import at most ${limits.guestsPerImport} guests at a time.`),
      preview: flag('Preview').default(false),
    }),
    reply: z.object({
      /** One for each guest sent, in order. */
      rows: z.array(z.object({ name: z.string(), outcome: z.enum(['new', 'known']) })),
    }),
  }),
  updateGuest: contract({
    method: 'PUT',
    path: '/api/guests/{id}',
    summary: 'Change a guest; absent fields stay as they are',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    body: guestFields.partial().extend({ shareAppliesTo }),
    reply: z.object({ guest }),
  }),
  deleteGuest: contract({
    method: 'DELETE',
    path: '/api/guests/{id}',
    summary:
      'Delete a guest who is owed nothing. Their history stays, and their link stops working',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    reply: done,
  }),
  setHosting: contract({
    method: 'PUT',
    path: '/api/guests/{id}/hosting',
    summary: 'Add a guest to the show or remove them. The first guest starts a show',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    body: z.object({ hosting: flag('Hosting'), addedToShowAt: moment('addedToShowAt').nullish() }),
    reply: z.object({ guest }),
  }),
};
