import type { Media } from '#shared/contracts/media';
import type { MediaKind } from '#shared/media';
import { expiresIn, partition, record, setting, type Slot } from '../slot';

export type StoredMedia = Omit<Media, 'url' | 'originalName'>;

export type AlertMediaKind = Exclude<MediaKind, 'image'>;

type ActiveMedia = Record<AlertMediaKind, StoredMedia | null>;

export const mediaSlot = (): Slot<ActiveMedia> =>
  setting<ActiveMedia>('media', { sound: null, video: null });

export interface Upload {
  kind: MediaKind;
  fileName: string;
}

export const uploadSlot = (id: string): Slot<Upload | undefined> =>
  record(partition('UPLOAD', id), 'UPLOAD', () => expiresIn(1));
