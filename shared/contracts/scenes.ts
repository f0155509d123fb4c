import * as z from 'zod';
import { partKinds, presets } from '../scenes';

const fraction = z.number().min(0).max(1);
export const box = z.object({ x: fraction, y: fraction, width: fraction, height: fraction });

/** By a part's kind, `seat:<number>` from 1, or `guest:<id>`. What has no box is placed automatically. */
const boxes = z.record(z.string(), box);

export const scene = z.object({
  /** Made from its first name. An address that holds it survives a change of name. */
  id: z.string(),
  name: z.string(),
  preset: z.enum(presets),
  parts: z.array(z.enum(partKinds)),
  /**
   * Who sits where: `guest:<id>`, `next` for the next guest of the line-up who has no seat, or
   * `empty` for no card. Null gives every guest on air a seat.
   */
  seats: z.array(z.string()).nullable(),
  /** Slim plates in place of cards. */
  nameplates: z.boolean(),
  showScores: z.boolean(),
  /** The tip page's address, in type beside the QR code. */
  showAddress: z.boolean(),
  compactAlerts: z.boolean(),
  /** Fills the frame with the theme's colours. */
  backdrop: z.boolean(),
  /** Null counts down to the next announced show. */
  countdownTo: z.string().nullable(),
  layouts: z.object({ landscape: boxes, portrait: boxes }),
});
export type Scene = z.infer<typeof scene>;
