import * as z from 'zod';
import type { MediaKind } from '#shared/media';
import { entity, fields } from '../entity';
import { expiresIn, partition } from '../keys';
import { record, setting, type Slot } from '../slot';

const file = fields({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  fileName: z.string(),
  mimeType: z.string(),
  size: z.int(),
  uploadedAt: z.string(),
  warning: z.string().nullable(),
});
export type StoredMedia = z.infer<typeof file>;

export type AlertMediaKind = Exclude<MediaKind, 'image'>;

export const mediaSlot = setting(
  'media',
  fields({ sound: file.nullable(), video: file.nullable() }),
  { sound: null, video: null },
);

const upload = fields({ kind: z.enum(['sound', 'video', 'image']), fileName: z.string() });
export type Upload = z.infer<typeof upload>;

const uploads = entity('upload', upload);

export const uploadSlot = (id: string): Slot<Upload | undefined> =>
  record(uploads, partition('UPLOAD', id), 'UPLOAD', () => expiresIn(1));
