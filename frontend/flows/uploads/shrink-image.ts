import { limits } from '#shared/limits';
import { DAMAGED_IMAGE, shrunkSize } from '#shared/media';
import { ApiError } from '../../base/api-error';

const JPEG_QUALITY = 0.92;
const MAY_BE_ANIMATED = ['image/gif', 'image/webp'];

/** Redraws a picture upright and small, so a photo uploads fast and its location never leaves. */
export async function shrinkImage(file: File): Promise<File> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new ApiError(DAMAGED_IMAGE, 400, 'damaged_image');
  });
  const { width, height } = shrunkSize(bitmap);
  const isSmall = width === bitmap.width && file.size <= limits.animationBytes;
  // A canvas would keep only the first frame.
  if (isSmall && MAY_BE_ANIMATED.includes(file.type)) return file;

  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  // Any other type may be transparent, which JPEG cannot be.
  const type = file.type === 'image/jpeg' ? file.type : 'image/png';
  const blob = await canvas.convertToBlob({ type, quality: JPEG_QUALITY });
  return new File([blob], file.name, { type });
}
