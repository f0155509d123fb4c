import * as z from 'zod';
import type { MediaKind } from '#shared/media';
import { entity, fields } from '../entity';
import { expiresIn, partition } from '../keys';
import { record, setting, type Slot } from '../slot';

export const storedMedia = fields({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  fileName: z.string(),
  mimeType: z.string(),
  size: z.int(),
  uploadedAt: z.string(),
  warning: z.string().nullable(),
});
export type StoredMedia = z.infer<typeof storedMedia>;

export type AlertMediaKind = Exclude<MediaKind, 'image' | 'font'>;

export const mediaSlot = setting(
  'media',
  fields({ sound: storedMedia.nullable(), video: storedMedia.nullable() }),
  { sound: null, video: null },
);

const upload = fields({ kind: z.enum(['sound', 'video', 'image', 'font']), fileName: z.string() });
export type Upload = z.infer<typeof upload>;

const uploads = entity('upload', upload);

export const uploadSlot = (id: string): Slot<Upload | undefined> =>
  record(uploads, partition('UPLOAD', id), 'UPLOAD', () => expiresIn(1));
