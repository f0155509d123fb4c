import * as z from 'zod';
import { defaultDesign, defaultLayout } from '#shared/defaults';
import { scoreKinds } from '#shared/score';
import { entity, fields } from '../entity';
import { expiresIn, partition } from '../keys';
import { list } from '../query';
import { record, setting, type Slot } from '../slot';

const box = fields({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });

export const layoutSlot = setting(
  'layout',
  fields({ boxes: z.record(z.string(), box) }),
  defaultLayout,
);

const tier = fields({
  name: z.string(),
  minStars: z.int(),
  color: z.string(),
  durationMs: z.int().nullable(),
  playsVideo: z.boolean(),
  maxMessageLength: z.int().nullish(),
  /** Its key among the tiers' media. A tier has no id, and its name and minimum can change. */
  mediaId: z.string().optional(),
});

export const designSlot = setting(
  'design',
  fields({
    tiers: z.array(tier),
    goal: fields({ visible: z.boolean(), title: z.string(), targetStars: z.int() }),
    score: z.enum(scoreKinds),
    showTopSupporters: z.boolean(),
    showQrCode: z.boolean(),
    showGuestQrCodes: z.boolean(),
  }),
  defaultDesign,
);

export const controlsSlot = setting(
  'controls',
  fields({
    version: z.int(),
    paused: z.boolean(),
    muted: z.boolean(),
    skips: z.int(),
    clearedThroughSeq: z.int(),
    droppedSeqs: z.array(z.int()),
    skippedSeqs: z.array(z.int()).optional(),
  }),
  { version: 0, paused: false, muted: false, skips: 0, clearedThroughSeq: 0, droppedSeqs: [] },
);

/** One browser source in OBS. */
const source = fields({
  name: z.string(),
  progress: fields({
    cursor: z.int(),
    played: z.array(z.tuple([z.int(), z.int()])),
    onAirSeq: z.int().nullable(),
    waiting: z.int(),
    nextSeqs: z.array(z.int()).optional(),
  }),
  /** A new source starts at the present, and so never showed the alerts up to this number. */
  startedAfterSeq: z.int().default(0),
  seenAt: z.string(),
  playedTest: z.boolean(),
});
export type Source = z.infer<typeof source>;

const sources = entity('source', source);

export const sourceSlot = (name: string): Slot<Source | undefined> =>
  record(sources, partition('SOURCES'), name, () => expiresIn(90));

export function listSources(): Promise<Source[]> {
  return list(sources, partition('SOURCES'));
}
