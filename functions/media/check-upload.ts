import { fileTypeFromBuffer } from 'file-type/core';
import { mediaRules, type MediaKind } from '#shared/media';
import { badInput, notFound, Refusal } from '../base/refusal';
import { findObject, readObject, type StoredObject } from '../services/bucket';
import { uploadSlot, type StoredMedia } from '../store/entities/media';
import { read } from '../store/table';
import { soundWarning, videoWarning } from './playback-warning';

/** An MP4 or MOV file describes its tracks at its start or at its end. */
const SAMPLE_BYTES = 1024 * 1024;

const sameFormat: Record<string, string> = { m4v: 'mp4', oga: 'ogg', opus: 'ogg', apng: 'png' };

async function codecsOf(object: StoredObject, start: Uint8Array): Promise<string[]> {
  const end =
    object.size > SAMPLE_BYTES
      ? [await readObject(object, object.size - SAMPLE_BYTES, object.size)]
      : [];
  // A track's codec stands 12 bytes after its sample description's name.
  const boxes = Buffer.concat([start, ...end])
    .toString('latin1')
    .matchAll(/stsd.{12}(.{4})/gs);
  return Array.from(boxes, ([, codec = '']) => codec);
}

interface CheckedUpload {
  object: StoredObject;
  /** The usual extension of its real type. */
  format: string;
  file: Pick<StoredMedia, 'fileName' | 'mimeType' | 'size' | 'warning'>;
}

/** Finds an upload, and checks its size and real type. */
export async function checkUpload(kind: MediaKind, uploadId: string): Promise<CheckedUpload> {
  const rule = mediaRules[kind];
  const [upload, object] = await Promise.all([
    read(uploadSlot(uploadId)),
    findObject(`uploads/${uploadId}`),
  ]);
  if (!upload || !object) throw notFound('The uploaded file');
  if (upload.kind !== kind || object.size === 0) throw badInput(rule.wrongType);
  if (object.size > rule.maxBytes) throw new Refusal(413, 'too_large', rule.tooLarge);

  const start = await readObject(object, 0, SAMPLE_BYTES);
  const found = (await fileTypeFromBuffer(start).catch(() => undefined))?.ext ?? '';
  const codecs = ['mp4', 'm4v', 'm4a', 'mov'].includes(found) ? await codecsOf(object, start) : [];
  // Many programs label an M4A file as a general MP4.
  const format = found === 'mp4' && codecs.join() === 'mp4a' ? 'm4a' : (sameFormat[found] ?? found);
  const mimeType = rule.types[format];
  if (!mimeType) throw badInput(rule.wrongType);

  const warning = {
    video: () => videoWarning(format, codecs),
    sound: () => soundWarning(format, codecs, Buffer.from(start)),
    image: () => null,
    font: () => null,
  }[kind]();
  const file = { fileName: upload.fileName, mimeType, size: object.size, warning };
  return { object, format, file };
}
