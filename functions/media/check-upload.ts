import { fileTypeFromBuffer } from 'file-type/core';
import { mediaRules, type MediaKind } from '#shared/media';
import { badInput, notFound, Refusal } from '../base/refusal';
import { copyObject, findObject, readObject, type StoredObject } from '../services/bucket';
import { uploadSlot, type StoredMedia } from '../store/entities/media';
import { read } from '../store/table';
import { mediaKey } from './media';

/** An MP4 or MOV file describes its tracks at its start or at its end. */
const SAMPLE_BYTES = 1024 * 1024;

const sameFormat: Record<string, string> = { m4v: 'mp4', oga: 'ogg', opus: 'ogg', apng: 'png' };
const playableVideo = ['avc1', 'avc3', 'vp09', 'av01'];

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

/** Chromium, and so OBS, has no AVI and no ProRes, and has HEVC only on some machines. */
function playbackWarning(format: string, codecs: string[]): string | null {
  const advice = 'Alerts will show without it. Use an H.264 MP4 or a WebM file.';
  if (format === 'avi') return `AVI files will not play in OBS. ${advice}`;
  if (codecs.length === 0 || codecs.some((codec) => playableVideo.includes(codec))) return null;
  const name = codecs.some((codec) => codec.startsWith('ap'))
    ? 'ProRes video'
    : "This video's codec";
  return `${name} will not play in OBS. ${advice}`;
}

type Checked = Pick<StoredMedia, 'fileName' | 'mimeType' | 'size' | 'warning'>;

/** Checks an upload's size and real type, and copies it to where it does not expire. */
export async function keepUpload(kind: MediaKind, uploadId: string): Promise<Checked> {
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
  const codecs = ['mp4', 'm4v', 'mov'].includes(found) ? await codecsOf(object, start) : [];
  // Many programs label an M4A file as a general MP4.
  const format = found === 'mp4' && codecs.join() === 'mp4a' ? 'm4a' : (sameFormat[found] ?? found);
  const mimeType = rule.types[format];
  if (!mimeType) throw badInput(rule.wrongType);

  await copyObject(object, mediaKey(kind, uploadId), mimeType);
  const warning = kind === 'video' ? playbackWarning(format, codecs) : null;
  return { fileName: upload.fileName, mimeType, size: object.size, warning };
}
