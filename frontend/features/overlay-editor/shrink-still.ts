import { limits } from '#shared/limits';
import { DAMAGED_IMAGE } from '#shared/media';
import { ApiError } from '../../base/api-error';

const LONGEST_SIDE_PX = 1_280;
const JPEG_QUALITY = 0.6;

/** A screenshot as a data: URL, made smaller until it fits in one request. */
export async function shrinkStill(file: File): Promise<string> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new ApiError(DAMAGED_IMAGE, 400, 'damaged_image');
  });
  const canvas = document.createElement('canvas');
  let scale = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  let image: string;
  do {
    canvas.width = Math.ceil(bitmap.width * scale);
    canvas.height = Math.ceil(bitmap.height * scale);
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    image = canvas.toDataURL('image/jpeg', JPEG_QUALITY);
    scale *= 0.85;
  } while (image.length > limits.stillCharacters);
  bitmap.close();
  return image;
}
