import { createJimp } from '@jimp/core';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import { methods as resizing } from '@jimp/plugin-resize';
import { imageDimensionsFromData } from 'image-dimensions';
import { limits } from '#shared/limits';
import { DAMAGED_IMAGE, shrunkSize } from '#shared/media';
import { logFailure } from '../base/log';
import { badInput, Refusal } from '../base/refusal';
import { putObject, readObject } from '../services/bucket';
import { checkUpload } from './check-upload';
import { mediaKey } from './media';
import { stripGif, stripWebp } from './strip-metadata';

const Jimp = createJimp({ formats: [jpeg, png], plugins: [resizing] });
const JPEG_QUALITY = 85;

/** Only the pixels are carried over. Jimp turns a photo upright as it reads it. */
async function redraw(bytes: Buffer, format: string): Promise<Buffer> {
  const image = await Jimp.fromBuffer(bytes);
  const { width, height } = shrunkSize(image);
  if (width < image.width || height < image.height) image.resize({ w: width, h: height });
  // A decoded bitmap also holds the file's EXIF block, which an encoder may write back.
  const pixels = new Jimp({ width, height, data: image.bitmap.data });
  return format === 'jpg'
    ? pixels.getBuffer('image/jpeg', { quality: JPEG_QUALITY })
    : pixels.getBuffer('image/png');
}

/** These may be animated, so their frames are kept as they are. */
const strippers: Record<string, (bytes: Buffer) => Buffer> = { gif: stripGif, webp: stripWebp };

function assertDecodable(bytes: Buffer, format: string): void {
  if (format in strippers && bytes.length > limits.animationBytes) {
    const most = `${limits.animationBytes / 2 ** 20}MB`;
    throw new Refusal(413, 'too_large', `A GIF or WebP image should be less than ${most}.`);
  }
  const size = imageDimensionsFromData(bytes);
  if (!size) throw badInput(DAMAGED_IMAGE);
  if (size.width * size.height > limits.imagePixels) {
    const most = `${limits.imagePixels / 1e6} megapixels`;
    throw new Refusal(413, 'too_large', `The image has more than ${most}. Shrink it first.`);
  }
}

/** Returns the public path. Anyone can fetch it, so it never holds the bytes as they came. */
export async function publishImage(uploadId: string): Promise<string> {
  const { object, format, file } = await checkUpload('image', uploadId);
  const bytes = Buffer.from(await readObject(object, 0, object.size));
  assertDecodable(bytes, format);

  let clean: Buffer;
  try {
    clean = strippers[format]?.(bytes) ?? (await redraw(bytes, format));
  } catch (error) {
    logFailure('An image could not be decoded', error);
    throw badInput(DAMAGED_IMAGE);
  }
  const key = mediaKey('image', uploadId);
  await putObject(key, clean, file.mimeType);
  return `/${key}`;
}
