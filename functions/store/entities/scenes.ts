import * as z from 'zod';
import { partKinds, presets } from '#shared/scenes';
import { fields } from '../entity';
import { setting } from '../slot';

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
