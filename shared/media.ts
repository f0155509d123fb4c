import { limits } from './limits';

export type MediaKind = 'video' | 'sound' | 'image' | 'font';

interface MediaRule {
  /** The type that each accepted extension is stored as. */
  types: Record<string, string>;
  maxBytes: number;
  wrongType: string;
  tooLarge: string;
}

export const mediaRules: Record<MediaKind, MediaRule> = {
  video: {
    types: { mp4: 'video/mp4', webm: 'video/webm', mov: 'video/quicktime', avi: 'video/x-msvideo' },
    maxBytes: limits.videoBytes,
    wrongType: 'Please upload a valid video file (MP4, WebM, MOV, or AVI)',
    tooLarge: 'Video file size should be less than 50MB',
  },
  sound: {
    types: { mp3: 'audio/mpeg', wav: 'audio/wav', ogg: 'audio/ogg', m4a: 'audio/mp4' },
    maxBytes: limits.soundBytes,
    wrongType: 'Please upload a valid audio file (MP3, WAV, OGG, or M4A)',
    tooLarge: 'File size should be less than 5MB',
  },
  image: {
    types: {
      png: 'image/png',
      jpg: 'image/jpeg',
      jpeg: 'image/jpeg',
      webp: 'image/webp',
      gif: 'image/gif',
    },
    maxBytes: limits.imageBytes,
    wrongType: 'Please upload a valid image (PNG, JPEG, WebP, or GIF)',
    tooLarge: 'Image size should be less than 20MB',
  },
  font: {
    types: { woff2: 'font/woff2', woff: 'font/woff', ttf: 'font/ttf', otf: 'font/otf' },
    maxBytes: limits.fontBytes,
    wrongType: 'Please upload a valid font (WOFF2, WOFF, TTF, or OTF)',
    tooLarge: 'Font size should be less than 10MB',
  },
};

/** The type to upload a file as, going by its stated type or its extension, if it is accepted. */
export function uploadType(kind: MediaKind, fileName: string, mimeType = ''): string | undefined {
  const types = Object.entries(mediaRules[kind].types);
  const extension = fileName.trim().toLowerCase().split('.').pop();
  const match =
    types.find(([, type]) => type === mimeType.toLowerCase()) ??
    types.find(([known]) => known === extension);
  return match?.[1];
}

export const DAMAGED_IMAGE = 'This image is damaged or cut off. Save or download it again.';

type Size = { width: number; height: number };

/** The size at which a picture is published. A small one is never enlarged. */
export function shrunkSize({ width, height }: Size): Size {
  const scale = Math.min(1, limits.imageSidePx / Math.max(width, height));
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}
