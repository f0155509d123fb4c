import * as z from 'zod';
import { limits } from '../limits';
import { recipients } from '../panel';
import { scoreKinds } from '../score';
import { starNames, theme } from './appearance';
import { contests } from './contests';
import { contract } from './contract';
import { color, flag, integer, line, queryInteger, requiredLine } from './fields';
import { done, keyQuery } from './shapes';
import { publicGuest } from './guests';
import { organization } from './organization';
import { box, scene } from './scenes';
import { overlaySettings } from './settings';
import { liveShow, supporter } from './shows';
import { overlayMedia } from './sounds';
import { locale } from './locale';

export const alert = z.object({
  /** For a gift, the id of its ledger entry. */
  id: z.string(),
  /** Gapless, from 1. */
  seq: z.int(),
  kind: z.enum(['gift', 'replay', 'test']),
  at: z.string(),
  /** Null for a gift with a `recipient`, and for a test alert while nobody is on air. */
  guestId: z.string().nullable(),
  recipient: z.enum(recipients).optional(),
  guestName: z.string(),
  stars: z.int(),
  /** As it may go on air: masked, and 'Anonymous' for an anonymous gift. */
  name: z.string(),
  anonymous: z.boolean(),
  /** Masked; empty if there is none. */
  message: z.string(),
});
export type Alert = z.infer<typeof alert>;

export const totals = z.object({
  /** Rises with every fold. Ignore totals older than those you hold. */
  version: z.int(),
  /** Accumulated stars, by guest id. */
  guests: z.record(z.string(), z.int()),
  /** The live show, which the rest is of. */
  showId: z.string().nullable(),
  /** What the same guests got in that show. */
  guestShowStars: z.record(z.string(), z.int()),
  showStars: z.int(),
  topSupporters: z.array(supporter),
});
export type Totals = z.infer<typeof totals>;

export const controls = z.object({
  /** Rises with every change. Ignore controls older than those you hold. */
  version: z.int(),
  paused: z.boolean(),
  muted: z.boolean(),
  /** When this count rises, end the alert on air. */
  skips: z.int(),
  /** Alerts up to this number are off the screen and out of the queue. */
  clearedThroughSeq: z.int(),
  /** Alerts withdrawn by a ban, or skipped by number. */
  droppedSeqs: z.array(z.int()),
  /** The last few skipped by number. If one is in a combo on screen, end all combos on screen. */
  skippedSeqs: z.array(z.int()).optional(),
});
export type Controls = z.infer<typeof controls>;

export type Box = z.infer<typeof box>;

export const layout = z.object({
  /** In fractions of the frame. Whatever has no box is arranged automatically. */
  boxes: z
    .record(z.string().regex(/^(?:qr|goal|supporters|alert|combos|guest:[\w-]{1,40})$/), box)
    .refine((boxes) => Object.keys(boxes).length <= 200, 'A layout holds at most 200 boxes.'),
});
export type Layout = z.infer<typeof layout>;

export const design = z.object({
  tiers: z
    .array(
      z.object({
        name: requiredLine('Tier name', 30),
        minStars: integer('Tier minimum', 1, limits.stars),
        color: color('Tier colour'),
        /** Null uses the notification duration setting. */
        durationMs: integer('Tier duration (ms)', limits.minAlertMs, limits.maxAlertMs).nullable(),
        playsVideo: flag('Plays video'),
        /** Shortens the messages of this tier. Without it, the max message length alone applies. */
        maxMessageLength: integer('Tier message length', 1, limits.messageLength).nullish(),
        /** Set by the server once the tier has a sound or picture of its own. Send it back as it is. */
        mediaId: z.string().max(40).optional(),
      }),
    )
    .min(1, 'Keep at least one tier.')
    .max(limits.tiers, `Use at most ${limits.tiers} tiers.`)
    .refine(
      (tiers) => new Set(tiers.map((tier) => tier.minStars)).size === tiers.length,
      'Two tiers cannot start at the same amount.',
    ),
  goal: z.object({
    visible: flag('Goal'),
    title: line('Goal title'),
    targetStars: integer('Goal', 1, limits.goalStars),
  }),
  /** Which of a guest's numbers every card shows: `showStars` or `accumulatedStars`. */
  score: z.enum(scoreKinds),
  showTopSupporters: flag('Top supporters'),
  showQrCode: flag('QR code'),
  showGuestQrCodes: flag('Guest QR codes'),
});
export type Design = z.infer<typeof design>;

const overlayState = z.object({
  organization,
  theme,
  settings: overlaySettings,
  locale,
  show: liveShow.nullable(),
  ...contests.shape,
  guests: z.array(publicGuest),
  totals,
  scene,
  /** The default scene's boxes, as `PUT /api/admin/overlay/layout` takes them. */
  layout,
  design,
  controls,
  /** The message that the host keeps on screen. */
  pinned: alert.nullish(),
  starNames,
  donateUrl: z.string(),
  socketUrl: z.string(),
  /** Fetch these through the `/file` routes. A file that OBS cannot play is left out. */
  soundId: z.string().nullable(),
  videoId: z.string().nullable(),
  media: overlayMedia,
  /** The newest alert's number. */
  lastSeq: z.int(),
});
export type OverlayState = z.infer<typeof overlayState>;

const seq = z.int().min(0);

export const progress = z.object({
  /** Every alert up to this number has played. */
  cursor: seq,
  /** Ranges past the cursor that have played too, as the lanes run at their own pace. */
  played: z
    .array(z.tuple([seq, seq]))
    .max(2_000)
    .default([]),
  onAirSeq: seq.nullable().default(null),
  waiting: seq.default(0),
  /** What further presses of Skip would end, in order. A combo goes by its first gift. */
  nextSeqs: z.array(seq).max(limits.skipsAhead).optional(),
});
export type Progress = z.infer<typeof progress>;

const sourceParams = z.object({ source: requiredLine('The source name', 40).toLowerCase() });
const address = z.object({ url: z.string(), key: z.string() });

export const overlayRoutes = {
  getOverlayState: contract({
    method: 'GET',
    path: '/api/overlay/state',
    summary: 'All that the overlay draws, except alerts',
    access: 'overlay-key-or-viewer',
    needs: ['table:read'],
    /** A scene's name or id. Any other text gives the default scene. */
    query: keyQuery.extend({ scene: z.string().optional() }),
    reply: overlayState,
  }),
  listAlerts: contract({
    method: 'GET',
    path: '/api/overlay/alerts',
    summary: 'Alerts after a number, oldest first. Without `after`, only the present cursor',
    access: 'overlay-key',
    needs: ['table:read'],
    query: keyQuery.extend({ after: queryInteger('after', 0, Number.MAX_SAFE_INTEGER).optional() }),
    reply: z.object({ alerts: z.array(alert), cursor: z.int(), more: z.boolean() }),
  }),
  openSource: contract({
    method: 'POST',
    path: '/api/overlay/sources/{source}',
    summary: 'Where this source left off. A new source starts at the present',
    access: 'overlay-key',
    needs: ['table:write', 'sockets'],
    params: sourceParams,
    query: keyQuery,
    reply: z.object({ progress }),
  }),
  saveProgress: contract({
    method: 'PUT',
    path: '/api/overlay/sources/{source}',
    summary: "Save a source's progress. Also its heartbeat: send it at least every 15 s",
    access: 'overlay-key',
    needs: ['table:write', 'sockets'],
    params: sourceParams,
    query: keyQuery,
    body: progress,
    reply: done.extend({ lastSeq: z.int() }),
  }),
  getOverlayAddress: contract({
    method: 'GET',
    path: '/api/admin/overlay',
    summary: 'The address to give OBS',
    access: 'admin',
    needs: ['table:write'],
    reply: address,
  }),
  replaceOverlayKey: contract({
    method: 'POST',
    path: '/api/admin/overlay/key',
    summary: 'Replace the overlay key, and close every socket that used the old one',
    access: 'admin',
    needs: ['table:write', 'sockets'],
    reply: address,
  }),
  saveLayout: contract({
    method: 'PUT',
    path: '/api/admin/overlay/layout',
    summary: 'Save where things stand on the overlay',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: layout.extend({
      /** Only these boxes are placed, or made automatic if absent. Without it, all are. */
      changed: z.array(z.string()).optional(),
    }),
    reply: z.object({ layout }),
  }),
  saveDesign: contract({
    method: 'PUT',
    path: '/api/admin/overlay/design',
    summary: 'Change the tiers, the goal and what is shown; absent fields stay as they are',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: design
      .extend({
        goal: design.shape.goal.partial(),
        /** The tiers as they were when editing began. What others changed since then stays. */
        tiersBefore: design.shape.tiers,
      })
      .partial(),
    reply: z.object({ design }),
  }),
};
