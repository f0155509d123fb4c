import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { flag, id, integer } from './fields';
import { hostRoutes } from './host';
import { done, idParams, keyQuery } from './shapes';
import { alert, controls } from './overlay';
import { speechUse } from './sounds';

/** Where filter words stand in a text: `slice(start, end)`. */
const matches = z.array(z.object({ start: z.int(), end: z.int() }));

const pendingEmit = z.object({
  id: z.string(),
  at: z.string(),
  /** '' for a gift with a `recipient`. */
  guestId: z.string(),
  recipient: alert.shape.recipient,
  guestName: z.string(),
  stars: z.int(),
  /** As typed, unmasked. 'Anonymous' for an anonymous gift. */
  name: z.string(),
  anonymous: z.boolean(),
  message: z.string(),
  /** A late tip, or an earlier show's. Approved, it reaches its guests and plays no alert. */
  offAir: z.boolean().optional(),
  /** The name is a card tipper's or a chosen one, and not an account's own. */
  typedName: z.boolean().optional(),
  /** No moderator has approved this name for this sender. */
  newName: z.boolean().optional(),
  /** How many of `stars` have been refunded, taken back or voided. Only the rest can air. */
  refundedStars: z.int().optional(),
  nameMatches: matches,
  messageMatches: matches,
});
export type PendingEmit = z.infer<typeof pendingEmit>;

const ban = z.object({
  id: z.string(),
  name: z.string(),
  at: z.string(),
  by: z.string(),
  /** Only admins are told these two, of a ban made from an anonymous gift. */
  canWiden: z.boolean().optional(),
  widened: z.boolean().optional(),
});

const staffAlert = alert.extend({ typedName: pendingEmit.shape.typedName });

const airActions = [
  'pause',
  'resume',
  'toggle-pause',
  'skip',
  'mute',
  'unmute',
  'toggle-mute',
] as const;
const staffAction = z.enum([...airActions, 'clear']);
export type AirAction = z.infer<typeof staffAction>;

const decision = {
  method: 'POST',
  access: 'moderator',
  needs: ['table:write', 'sockets'],
  params: idParams,
  reply: done,
} as const;

export const monitorRoutes = {
  getMonitorStatus: contract({
    method: 'GET',
    path: '/api/monitor/status',
    summary: 'Whether messages wait for approval',
    access: 'moderator',
    needs: ['table:read'],
    reply: z.object({ monitorMode: z.boolean() }),
  }),
  setMonitorMode: contract({
    method: 'POST',
    path: '/api/monitor/toggle-monitor-mode',
    summary: 'Turn monitor mode on or, as an admin, off. Turning it off approves nothing',
    access: 'moderator',
    needs: ['table:write', 'sockets'],
    body: z.object({ enabled: flag('enabled') }),
    reply: z.object({ monitorMode: z.boolean(), enabled: z.boolean() }),
  }),
  listPending: contract({
    method: 'GET',
    path: '/api/monitor/pending',
    summary: 'The oldest gifts that wait for approval',
    access: 'moderator',
    needs: ['table:read'],
    reply: z.object({
      pendingEmits: z.array(pendingEmit),
      more: z.boolean(),
      /** During a show, those that are not its own stand apart here. */
      earlier: z.array(pendingEmit),
    }),
  }),
  approvePending: contract({
    ...decision,
    path: '/api/monitor/approve/{id}',
    summary:
      'Put a gift on air; `withoutText` drops its message, and a typed or new name. 409 if decided',
    body: z.object({ withoutText: flag('withoutText').default(false) }),
  }),
  rejectPending: contract({
    ...decision,
    path: '/api/monitor/reject/{id}',
    summary: 'Keep a gift off the air. The guest keeps the stars. 409 if already decided',
  }),
  approveAll: contract({
    method: 'POST',
    path: '/api/monitor/approve-all',
    summary: 'Approve the gifts that the moderator saw, skipping any decided since',
    access: 'moderator',
    needs: ['table:write', 'sockets'],
    body: z.object({ ids: z.array(id).max(limits.pendingPerRead) }),
    reply: z.object({ approved: z.int() }),
  }),
  getAir: contract({
    method: 'GET',
    path: '/api/monitor/air',
    summary:
      'The controls, each source by the age of its alert, and the latest alerts, newest first',
    access: 'moderator',
    needs: ['table:read'],
    reply: z.object({
      controls,
      sources: z.array(
        z.object({
          name: z.string(),
          connected: z.boolean(),
          seenAt: z.string(),
          onAir: staffAlert.nullable(),
          /** What further presses of Skip would end, in order. */
          nextSeqs: z.array(z.int()),
          waiting: z.int(),
        }),
      ),
      /** Null while speech is off. */
      speechUse: speechUse.nullable(),
      /** On the connected source that is furthest behind, or else on the last one seen. */
      waiting: z.int(),
      recent: z.array(staffAlert),
    }),
  }),
  controlAir: contract({
    method: 'POST',
    path: '/api/monitor/air/{action}',
    summary: 'Pause, resume, skip, mute, unmute, or clear the screen and the queue',
    access: 'moderator',
    needs: ['table:write', 'sockets'],
    params: z.object({ action: staffAction }),
    /** With `skip`: the alert that the moderator saw, so that a late click cannot end the next one. */
    body: z.object({ seq: z.int().min(1).optional() }),
    reply: z.object({ controls }),
  }),
  replayAlert: contract({
    method: 'POST',
    path: '/api/monitor/replay',
    summary: 'Play an alert again',
    access: 'moderator',
    needs: ['table:write'],
    idempotent: true,
    body: z.object({ seq: z.int().min(1) }),
    reply: done,
  }),
  sendTestAlert: contract({
    method: 'POST',
    path: '/api/monitor/test-alert',
    summary: 'Play a test alert. It touches no ledger, total or report',
    access: 'moderator',
    needs: ['table:write'],
    body: z.object({ stars: integer('Stars', 1, limits.stars).default(100) }),
    reply: done,
  }),
  startRehearsal: contract({
    method: 'POST',
    path: '/api/monitor/rehearsal',
    summary: 'Play a rush of test alerts. They touch no ledger, total or report',
    access: 'moderator',
    needs: ['table:write'],
    body: z.object({ gifts: integer('Gifts', 1, limits.rehearsalGifts).default(200) }),
    reply: done,
  }),
  listBans: contract({
    method: 'GET',
    path: '/api/monitor/bans',
    summary: 'Senders who are banned from the air',
    access: 'moderator',
    needs: ['table:read'],
    reply: z.object({ bans: z.array(ban) }),
  }),
  banSender: contract({
    method: 'POST',
    path: '/api/monitor/bans',
    summary: 'Ban the sender of a pending gift or of an alert. Their stars still reach guests',
    access: 'moderator',
    needs: ['table:write', 'sockets'],
    body: z.union(
      [z.object({ pendingId: id }), z.object({ seq: z.int().min(1) })],
      'Name the gift by pendingId or by seq.',
    ),
    reply: z.object({ ban }),
  }),
  widenBan: contract({
    method: 'POST',
    path: '/api/monitor/bans/{id}/widen',
    summary: "Extend a ban made from an anonymous gift to the sender's named ones",
    access: 'admin',
    needs: ['table:write', 'sockets'],
    params: idParams,
    reply: z.object({ ban }),
  }),
  liftBan: contract({
    ...decision,
    method: 'DELETE',
    path: '/api/monitor/bans/{id}',
    summary: 'Lift a ban. A widened one takes an admin',
  }),
  ...hostRoutes,
  getControlKey: contract({
    method: 'GET',
    path: '/api/admin/control-key',
    summary: 'The control key, if there is one',
    access: 'admin',
    needs: ['table:read'],
    reply: z.object({ key: z.string().nullable() }),
  }),
  replaceControlKey: contract({
    method: 'POST',
    path: '/api/admin/control-key',
    summary: 'Make a control key, in place of any earlier one',
    access: 'admin',
    needs: ['table:write'],
    reply: z.object({ key: z.string() }),
  }),
  revokeControlKey: contract({
    method: 'DELETE',
    path: '/api/admin/control-key',
    summary: 'Revoke the control key',
    access: 'admin',
    needs: ['table:write'],
    reply: done,
  }),
  pressButton: contract({
    method: 'POST',
    path: '/api/control/{action}',
    summary: 'For a Stream Deck or Companion button: pause, resume, skip, mute, unmute or test',
    access: 'control-key',
    needs: ['table:write', 'sockets'],
    params: z.object({ action: z.enum([...airActions, 'test']) }),
    query: keyQuery,
    reply: z.object({ paused: z.boolean(), muted: z.boolean() }),
  }),
};
