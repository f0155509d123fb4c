import * as z from 'zod';
import { partKinds, presets, type Shape } from '#shared/scenes';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { record, setting, type Slot } from '../slot';

const box = fields({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const boxes = z.record(z.string(), box);

const scene = fields({
  id: z.string(),
  name: z.string(),
  preset: z.enum(presets),
  parts: z.array(z.enum(partKinds)),
  seats: z.array(z.string()).nullable(),
  nameplates: z.boolean(),
  showScores: z.boolean(),
  showAddress: z.boolean(),
  compactAlerts: z.boolean(),
  backdrop: z.boolean(),
  countdownTo: z.string().nullable(),
  layouts: fields({ landscape: boxes, portrait: boxes }),
});

/** The default scene is among them once it has been published from the editor. */
export const scenesSlot = setting('scenes', fields({ scenes: z.array(scene) }), { scenes: [] });

const stills = entity('still', fields({ image: z.string() }));

/** A picture of the producer's cameras. It is here, and not in the bucket, whose images are public. */
export const stillSlot = (sceneId: string, shape: Shape): Slot<{ image: string } | undefined> =>
  record(stills, partition('STILLS', sceneId), shape);
