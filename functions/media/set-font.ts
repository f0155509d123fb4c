import { badInput } from '../base/refusal';
import { copyObject, readObject } from '../services/bucket';
import { announce } from '../services/bus';
import { changeSetting } from '../settings/change-setting';
import { soundsSlot, type StoredSounds } from '../store/entities/sounds';
import type { UserProfile } from '../store/entities/users';
import { checkUpload } from './check-upload';
import { discardFile, mediaKey } from './media';

type Font = StoredSounds['font'];

/** Room for a directory of 255 tables. A font has about 20. */
const HEAD_BYTES = 4_096;
const NEEDED_TABLES = ['cmap', 'head', 'hmtx'];

/**
 * A WOFF file states its own length. A TTF or OTF file lists its tables, each with its place
 * (https://learn.microsoft.com/typography/opentype/spec/otff#table-directory).
 */
function isWhole(format: string, head: Buffer, size: number): boolean {
  if (head.length < 12) return false;
  if (format.startsWith('woff')) return head.readUInt32BE(8) === size;
  const count = head.readUInt16BE(4);
  if (12 + count * 16 > head.length) return false;
  const tables = Array.from({ length: count }, (_, index) => head.subarray(12 + index * 16));
  const names = tables.map((table) => table.toString('latin1', 0, 4));
  return (
    NEEDED_TABLES.every((name) => names.includes(name)) &&
    tables.every((table) => table.readUInt32BE(8) + table.readUInt32BE(12) <= size)
  );
}

async function publishFont(uploadId: string): Promise<Font> {
  const { object, format, file } = await checkUpload('font', uploadId);
  if (!isWhole(format, Buffer.from(await readObject(object, 0, HEAD_BYTES)), object.size))
    throw badInput('This font is damaged or cut off. Save or download it again.');
  // The CDN serves the images' folder on the app's own origin, the only one allowed for fonts.
  const key = mediaKey('image', `${uploadId}.${format}`);
  await copyObject(object, key, file.mimeType);
  return { fileName: file.fileName, url: `/${key}` };
}

export async function setFont(admin: UserProfile, uploadId: string | null): Promise<Font> {
  const font = uploadId ? await publishFont(uploadId) : null;
  const summary = font
    ? `Set the overlay's font to ${font.fileName}`
    : "Deleted the overlay's font";
  let oldUrl: string | undefined;
  await changeSetting(admin, soundsSlot(), summary, (before) => {
    oldUrl = before.font?.url;
    return { ...before, font };
  });
  await announce({ topic: 'overlay' });
  if (oldUrl && oldUrl !== font?.url) await discardFile(oldUrl.slice(1));
  return font;
}
