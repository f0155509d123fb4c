import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { flag, id, integer, moment, requiredLine } from './fields';
import { done, idParams } from './shapes';

/** A show that is live or has ended. */
export const show = z.object({
  id: z.string(),
  /** '' until it is given one, if it began without a draft. */
  title: z.string(),
  startedAt: z.string(),
  endedAt: z.string().nullable(),
  /** Null leaves the goal to the overlay's design. */
  goalStars: z.int().nullable(),
});

const draft = show.omit({ startedAt: true, endedAt: true }).extend({
  status: z.literal('draft').default('draft'),
  /** Viewers count down to it. A show starts only when an admin starts it. */
  startsAt: z.string().nullable(),
  /** In seat order. A guest who has been deleted since is left out when it starts. */
  guestIds: z.array(z.string()),
  announced: z.boolean(),
});
export type Draft = z.infer<typeof draft>;

const guestIds = z
  .array(id)
  .max(limits.guestsInShow, `A show holds at most ${limits.guestsInShow} guests at a time.`)
  .refine((ids) => new Set(ids).size === ids.length, 'A guest can take only one seat.');

export const draftFields = z.object({
  title: requiredLine('Title', limits.showTitleLength),
  startsAt: moment('The start').nullish(),
  guestIds,
  goalStars: integer('Goal', 1, limits.goalStars).nullish(),
  announced: flag('Announced').optional(),
});

export const draftRoutes = {
  listDrafts: contract({
    method: 'GET',
    path: '/api/admin/drafts',
    summary: 'The shows that have not started, soonest first',
    access: 'admin',
    needs: ['table:read'],
    reply: z.object({ drafts: z.array(draft) }),
  }),
  createDraft: contract({
    method: 'POST',
    path: '/api/admin/shows',
    summary: 'Prepare a show as a draft, which viewers do not see unless it is announced',
    access: 'admin',
    needs: ['table:write'],
    idempotent: true,
    body: draftFields.extend({
      /** A show whose polls and milestones to copy, with those rounds whose guests are in this one. */
      planOf: id.optional(),
    }),
    reply: z.object({ show: draft }),
  }),
  updateDraft: contract({
    method: 'PATCH',
    path: '/api/admin/drafts/{id}',
    summary: 'Change or announce a draft; absent fields stay as they are. 409 once it has started',
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    body: draftFields
      .extend({
        /** The line-up as it was when editing began. What others changed since then stays. */
        guestIdsBefore: guestIds,
      })
      .partial(),
    reply: z.object({ show: draft }),
  }),
  deleteDraft: contract({
    method: 'DELETE',
    path: '/api/admin/drafts/{id}',
    summary: 'Delete a draft. 409 once it has started',
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    reply: done,
  }),
  startShow: contract({
    method: 'POST',
    path: '/api/admin/shows/{id}/start',
    summary: 'Go live with a draft and all its guests. 409 while another show is live',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    reply: z.object({ show: show.extend({ status: z.literal('live').default('live') }) }),
  }),
};
