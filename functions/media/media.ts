import type { Media } from '#shared/contracts/media';
import { logFailure } from '../base/log';
import { notFound } from '../base/refusal';
import { deleteObject, downloadUrl } from '../services/bucket';
import { mediaSlot, type AlertMediaKind, type StoredMedia } from '../store/entities/media';
import { read } from '../store/table';
import type { MediaKind } from '#shared/media';

export function mediaKey(kind: MediaKind, id: string): string {
  return `media/${kind}s/${id}`;
}

/** For a file that nothing names any more, so a failure does no harm. */
export async function discardFile(key: string): Promise<void> {
  await deleteObject(key).catch((error: unknown) =>
    logFailure('An old file was left behind', error),
  );
}

export async function toMedia(kind: AlertMediaKind, stored: StoredMedia): Promise<Media> {
  const url = await downloadUrl(mediaKey(kind, stored.id), 3_600);
  return { ...stored, originalName: stored.fileName, url };
}

export async function activeMedia(kind: AlertMediaKind): Promise<Media | null> {
  const stored = (await read(mediaSlot()))[kind];
  return stored && toMedia(kind, stored);
}

export function assertActive<T extends StoredMedia>(
  kind: AlertMediaKind,
  media: T | null,
  id?: string,
): T {
  if (!media || (id !== undefined && media.id !== id)) throw notFound(`The ${kind}`);
  return media;
}
