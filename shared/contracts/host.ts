import * as z from 'zod';
import { contract } from './contract';
import { flag, id, queryInteger } from './fields';
import { alert } from './overlay';
import { done, idParams } from './shapes';

const hostMessage = alert
  .pick({ id: true, seq: true, at: true, guestName: true, stars: true, name: true, message: true })
  .extend({
    /** '' for a gift with a `recipient`. */
    guestId: z.string(),
    recipient: alert.shape.recipient,
    /** The name is not an account's own. */
    typedName: z.boolean().optional(),
    read: z.boolean(),
  });
export type HostMessage = z.infer<typeof hostMessage>;

const hostQuery = z.object({
  /** Which messages of each column come first. The `latest` are still listed oldest first. */
  order: z.enum(['latest', 'oldest', 'largest']).default('latest'),
  only: z.literal('unread').optional(),
  /** A guest's id, `panel` or `show`. */
  column: id.optional(),
  skip: queryInteger('skip', 0, Number.MAX_SAFE_INTEGER).default(0),
});
export type HostQuery = z.infer<typeof hostQuery>;

const hostMessages = z.object({
  messages: z.array(hostMessage),
  /** `later` counts those that follow the ones listed. */
  columns: z.array(z.object({ id: z.string(), unread: z.int(), later: z.int() })),
  unread: z.int(),
  more: z.boolean(),
  pinned: alert.nullable(),
});
export type HostMessages = z.infer<typeof hostMessages>;

const change = { access: 'moderator', needs: ['table:write', 'sockets'], reply: done } as const;

/** The host's view. These belong to the `monitor` area. */
export const hostRoutes = {
  listHostMessages: contract({
    method: 'GET',
    path: '/api/monitor/messages',
    summary: "A page of this show's messages for each hosting guest, less any taken off the air",
    access: 'moderator',
    needs: ['table:read'],
    query: hostQuery,
    reply: hostMessages,
  }),
  markMessage: contract({
    ...change,
    method: 'PUT',
    path: '/api/monitor/messages/{id}',
    summary: 'Mark a message as read or unread',
    params: idParams,
    body: z.object({ read: flag('read') }),
  }),
  pinMessage: contract({
    ...change,
    method: 'PUT',
    path: '/api/monitor/pin',
    summary: 'Keep a message on screen, until it is unpinned or withdrawn, or the show ends',
    body: z.object({ seq: z.int().min(1) }),
  }),
  unpinMessage: contract({
    ...change,
    method: 'DELETE',
    path: '/api/monitor/pin',
    summary: 'Take the pinned message down. With `seq`, only if it is that one',
    query: z.object({ seq: queryInteger('seq', 1, Number.MAX_SAFE_INTEGER).optional() }),
  }),
};
