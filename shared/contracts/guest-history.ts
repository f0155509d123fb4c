import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { id, line, moment, paragraph } from './fields';
import { idParams, resume, search } from './shapes';
import { guest, guestFields, shareAppliesTo } from './guests';

export const appearance = z.object({
  id: z.string(),
  guestId: z.string(),
  /** Null for an appearance that an admin recorded by hand. */
  showId: z.string().nullable(),
  date: z.string(),
  notes: z.string(),
  stars: z.int(),
  gifts: z.int(),
});
export type Appearance = z.infer<typeof appearance>;

const guestWithStats = guest.extend({
  appearances: z.int(),
  lastAppearance: z.string().nullable(),
  /** All that the guest has earned, cleared or not. */
  totalStars: z.int(),
});
export type GuestWithStats = z.infer<typeof guestWithStats>;

export const guestHistoryRoutes = {
  listGuestStats: contract({
    method: 'GET',
    path: '/api/guest-history/with-stats',
    summary:
      'Hosting guests, or all with `showAll=true`, with their appearances counted. With `resume=start` it replies in parts',
    access: 'viewer',
    needs: ['table:read'],
    query: z.object({ showAll: z.stringbool().default(false), search, resume }),
    reply: z.object({ guests: z.array(guestWithStats), resume: z.string().optional() }),
  }),
  getGuestHistory: contract({
    method: 'GET',
    path: '/api/guest-history/{id}/history',
    summary: "A guest's appearances, newest first. Only admins see the notes",
    access: 'viewer',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ guest: guestWithStats, history: z.array(appearance) }),
  }),
  updateGuestProfile: contract({
    method: 'PATCH',
    path: '/api/guest-history/{id}/profile',
    summary: "Change any part of a guest's profile",
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    body: guestFields
      .extend({ bio: paragraph('Bio', limits.noteLength), shareAppliesTo })
      .partial(),
    reply: z.object({ guest }),
  }),
  addAppearance: contract({
    method: 'POST',
    path: '/api/guest-history/appearances',
    summary: 'Record an appearance outside any show run here',
    access: 'admin',
    needs: ['table:write'],
    idempotent: true,
    body: z.object({
      guestId: id,
      date: moment('The date').optional(),
      notes: line('Notes', limits.noteLength).default(''),
    }),
    reply: z.object({ appearance }),
  }),
};
