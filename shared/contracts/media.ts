import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { integer, line, requiredLine } from './fields';
import { done, idParams, keyQuery } from './shapes';

export const media = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  fileName: z.string(),
  originalName: z.string(),
  mimeType: z.string(),
  /** In bytes. */
  size: z.int(),
  uploadedAt: z.string(),
  /** Set when OBS cannot play the file. */
  warning: z.string().nullable(),
  /** For a player, which cannot send a token. Good for an hour. */
  url: z.string(),
});
export type Media = z.infer<typeof media>;

export const uploadId = z.uuid('uploadId must come from POST /api/uploads.');

const activation = {
  method: 'POST',
  access: 'admin',
  needs: ['table:write', 'media:read', 'media:write', 'bus'],
  body: z.object({
    uploadId,
    name: line('Name', 255).optional(),
    description: line('Description', limits.noteLength).optional(),
  }),
} as const;

const lookUp = { method: 'GET', access: 'viewer', needs: ['table:read', 'media:read'] } as const;

const file = {
  ...lookUp,
  access: 'overlay-key-or-viewer',
  redirects: true,
  query: keyQuery,
  reply: z.object({ url: z.string() }),
} as const;

const removal = {
  method: 'DELETE',
  access: 'admin',
  needs: ['table:write', 'media:write', 'bus'],
  reply: done,
} as const;

export const mediaRoutes = {
  startUpload: contract({
    method: 'POST',
    path: '/api/uploads',
    summary: 'Get a presigned address: PUT the file to `url` with `headers`',
    access: 'admin',
    needs: ['table:write', 'media:write'],
    body: z.object({
      kind: z.enum(
        ['video', 'sound', 'image', 'font'],
        'kind must be video, sound, image or font.',
      ),
      fileName: requiredLine('File name', 255),
      mimeType: z.string().max(200).optional(),
      size: integer('File size', 1, Number.MAX_SAFE_INTEGER),
    }),
    reply: z.object({
      uploadId: z.string(),
      url: z.string(),
      headers: z.record(z.string(), z.string()),
    }),
  }),
  saveImage: contract({
    method: 'POST',
    path: '/api/images',
    summary: 'Check an uploaded avatar or logo and get its public path',
    access: 'admin',
    needs: ['table:read', 'media:read', 'media:write'],
    body: z.object({ uploadId }),
    reply: z.object({ url: z.string() }),
  }),
  saveVideo: contract({
    ...activation,
    path: '/api/videos',
    summary: 'Check an uploaded video and make it the active one',
    reply: z.object({ video: media }),
  }),
  getVideo: contract({
    ...lookUp,
    path: '/api/videos/active',
    summary: 'The active video, if any',
    reply: z.object({ video: media.nullable() }),
  }),
  getVideoFile: contract({
    ...file,
    path: '/api/videos/{id}/file',
    summary: 'Redirect to the video',
    params: idParams,
  }),
  deleteVideo: contract({
    ...removal,
    path: '/api/videos/{id}',
    summary: 'Delete the video',
    params: idParams,
  }),
  saveSound: contract({
    ...activation,
    path: '/api/notification-sounds',
    summary: 'Check an uploaded sound and make it the active one',
    reply: z.object({ sound: media }),
  }),
  getSound: contract({
    ...lookUp,
    path: '/api/notification-sounds',
    summary: 'The active sound, if any',
    reply: z.object({ sound: media.nullable() }),
  }),
  getSoundFile: contract({
    ...file,
    path: '/api/notification-sounds/file',
    summary: 'Redirect to the sound',
  }),
  deleteSound: contract({
    ...removal,
    path: '/api/notification-sounds',
    summary: 'Delete the sound',
  }),
};
