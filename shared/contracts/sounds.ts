import * as z from 'zod';
import { limits } from '../limits';
import { voiceKinds } from '../speech';
import { contract } from './contract';
import { flag, integer, queryInteger } from './fields';
import { media, uploadId } from './media';
import { idParams, keyQuery } from './shapes';

const voice = z.enum(voiceKinds, 'Voice must be female or male.');

const speechSettings = z.object({
  enabled: flag('Read messages aloud'),
  minStars: integer('Stars for speech', 1, limits.stars),
  voice,
  /** A longer message is read up to here. */
  maxLength: integer('Characters a message', 20, limits.spokenLength),
  showLength: integer('Characters a show', 1, limits.spokenPerShow),
});
export type SpeechSettings = z.infer<typeof speechSettings>;

/** Of the live show or, between shows, of today. */
export const speechUse = z.object({
  usedLength: z.int(),
  showLength: z.int(),
  /** Why the last message that should have been read aloud was not. */
  problem: z.enum(['cap', 'failure']).nullable(),
});
export type SpeechUse = z.infer<typeof speechUse>;

/** What the overlay plays, besides the general sound and video. */
export const overlayMedia = z.object({
  /** Play the built-in chime where there is no other sound. */
  chime: z.boolean(),
  /** By a tier's `mediaId`. Fetch the ids through `/api/overlay/files/{id}`. */
  tiers: z.record(
    z.string(),
    z.object({
      soundId: z.string().nullable(),
      videoId: z.string().nullable(),
      imageUrl: z.string().nullable(),
    }),
  ),
  /** Null while speech is off. */
  speechFromStars: z.int().nullable(),
  fontUrl: z.string().nullable(),
});
export type OverlayMedia = z.infer<typeof overlayMedia>;

const font = z.object({ fileName: z.string(), url: z.string() }).nullable();

const sounds = z.object({
  chime: z.boolean(),
  speech: speechSettings,
  speechUse,
  tiers: z.array(
    z.object({
      name: z.string(),
      minStars: z.int(),
      color: z.string(),
      playsVideo: z.boolean(),
      sound: media.nullable(),
      video: media.nullable(),
      imageUrl: z.string().nullable(),
    }),
  ),
  font,
});
export type Sounds = z.infer<typeof sounds>;

const tierChanges = z
  .object({
    soundUploadId: uploadId.nullish(),
    videoUploadId: uploadId.nullish(),
    imageUrl: z
      .string()
      .regex(/^\/media\/images\/[\w-]{1,60}$/, 'imageUrl must come from POST /api/images.')
      .nullish(),
  })
  .refine(
    ({ videoUploadId, imageUrl }) => !(videoUploadId && imageUrl),
    'A tier has a video or an image, not both.',
  );
export type TierChanges = z.infer<typeof tierChanges>;

const address = z.object({ url: z.string() });
const speaks = ['table:write', 'media:read', 'media:write', 'speech', 'sockets'] as const;
const keepsFiles = ['table:write', 'media:read', 'media:write', 'bus'] as const;

export const soundRoutes = {
  getSounds: contract({
    method: 'GET',
    path: '/api/admin/sounds',
    summary: "The chime, speech and its use, each tier's media, and the overlay's font",
    access: 'admin',
    needs: ['table:read', 'media:read'],
    reply: sounds,
  }),
  saveSounds: contract({
    method: 'PUT',
    path: '/api/admin/sounds',
    summary: 'Change the chime or speech; absent fields stay as they are',
    access: 'admin',
    needs: ['table:write', 'bus'],
    body: z.object({ chime: flag('Chime'), speech: speechSettings.partial() }).partial(),
    reply: sounds.pick({ chime: true, speech: true }),
  }),
  saveTierMedia: contract({
    method: 'PUT',
    path: '/api/admin/tiers/{minStars}/media',
    summary: "Set a tier's sound, and its video or image. Null removes one, and absent keeps it",
    access: 'admin',
    needs: keepsFiles,
    params: z.object({ minStars: queryInteger('minStars', 1, limits.stars) }),
    body: tierChanges,
    reply: sounds.pick({ tiers: true }),
  }),
  saveFont: contract({
    method: 'PUT',
    path: '/api/admin/overlay/font',
    summary: 'Check an uploaded font and use it on the overlay. Null removes it',
    access: 'admin',
    needs: keepsFiles,
    body: z.object({ uploadId: uploadId.nullable() }),
    reply: z.object({ font }),
  }),
  trySpeech: contract({
    method: 'POST',
    path: '/api/admin/sounds/sample',
    summary: "The address of a sentence in the show's language, read by a voice",
    access: 'admin',
    needs: speaks,
    body: z.object({ voice }),
    reply: address,
  }),
  getTierFile: contract({
    method: 'GET',
    path: '/api/overlay/files/{id}',
    summary: "Redirect to a tier's sound or video",
    access: 'overlay-key',
    needs: ['table:read', 'media:read'],
    redirects: true,
    params: idParams,
    query: keyQuery,
    reply: address,
  }),
  getSpeech: contract({
    method: 'GET',
    path: '/api/overlay/alerts/{seq}/speech',
    summary:
      "Redirect to an alert's message, read aloud. 404 if it is not to be, 409 if it cannot be",
    access: 'overlay-key',
    needs: speaks,
    redirects: true,
    params: z.object({ seq: queryInteger('seq', 1, Number.MAX_SAFE_INTEGER) }),
    query: keyQuery,
    reply: address,
  }),
};
