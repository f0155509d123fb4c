import * as z from 'zod';
import { limits } from '../limits';
import { partKinds, presets, shapes } from '../scenes';
import { contract } from './contract';
import { flag, id, integer, moment, requiredLine } from './fields';
import { done, idParams, keyQuery } from './shapes';
import { supporter } from './shows';

const fraction = z.number().min(0).max(1);
export const box = z.object({ x: fraction, y: fraction, width: fraction, height: fraction });

/** By a part's kind, `seat:<number>` from 1, or `guest:<id>`. What has no box is placed automatically. */
const boxes = z.record(z.string(), box);

export const scene = z.object({
  /** Made from its first name. An address that holds it survives a change of name. */
  id: z.string(),
  name: z.string(),
  preset: z.enum(presets),
  parts: z.array(z.enum(partKinds)),
  /**
   * Who sits where: `guest:<id>`, `next` for the next guest of the line-up who has no seat, or
   * `empty` for no card. Null gives every guest on air a seat.
   */
  seats: z.array(z.string()).nullable(),
  /** Slim plates in place of cards. */
  nameplates: z.boolean(),
  showScores: z.boolean(),
  /** The tip page's address, in type beside the QR code. */
  showAddress: z.boolean(),
  compactAlerts: z.boolean(),
  /** Fills the frame with the theme's colours. */
  backdrop: z.boolean(),
  /** Null counts down to the next announced show. */
  countdownTo: z.string().nullable(),
  layouts: z.object({ landscape: boxes, portrait: boxes }),
});
export type Scene = z.infer<typeof scene>;

const name = requiredLine('The name', limits.sceneNameLength);
const boxName = new RegExp(
  `^(?:${partKinds.join('|')}|seat:(?:[1-4]\\d?|50|[5-9])|guest:[\\w-]{1,40})$`,
);
/** Null returns a box to its automatic place. */
const boxChanges = z.record(z.string().regex(boxName), box.nullable());

const sceneChanges = z
  .object({
    name,
    parts: z.partialRecord(z.enum(partKinds), flag('A part')),
    /** Null gives every guest on air a seat. */
    seatCount: integer('The number of seats', 0, limits.sceneSeats).nullable(),
    /** By the seat's number, from 1. A guest who is given one leaves any other. */
    seats: z.record(
      z.string().regex(/^[1-9]\d?$/),
      z
        .string()
        .regex(/^(?:next|empty|guest:[\w-]{1,40})$/, 'A seat is next, empty or guest:<id>.'),
    ),
    nameplates: flag('Nameplates'),
    showScores: flag('Scores'),
    showAddress: flag('The address'),
    compactAlerts: flag('Compact alerts'),
    backdrop: flag('The backdrop'),
    countdownTo: moment("The countdown's end").nullable(),
    layouts: z.object({ landscape: boxChanges, portrait: boxChanges }).partial(),
  })
  .partial();
export type SceneChanges = z.infer<typeof sceneChanges>;

const newScene = z.object({
  name,
  /** `automatic` if absent. */
  preset: z.enum(presets).optional(),
  /** For a grid. 4 if absent. */
  cameras: integer('The number of cameras', 1, limits.sceneSeats).optional(),
  /** The id of a scene to copy, in place of a preset. */
  copyOf: id.optional(),
});
export type NewScene = z.infer<typeof newScene>;

const still = z
  .string()
  .max(limits.stillCharacters, 'The still is too large.')
  .regex(/^data:image\/jpeg;base64,[A-Za-z0-9+/]+=*$/, 'The still must be a JPEG in a data: URL.');

export const sceneRoutes = {
  listScenes: contract({
    method: 'GET',
    path: '/api/admin/overlay/scenes',
    summary: "Every scene, the default one first. `stillsOf` adds one scene's stills",
    access: 'admin',
    needs: ['table:read'],
    query: z.object({ stillsOf: id.optional() }),
    reply: z.object({
      scenes: z.array(scene),
      stills: z.partialRecord(z.enum(shapes), z.string()),
    }),
  }),
  createScene: contract({
    method: 'POST',
    path: '/api/admin/overlay/scenes',
    summary: 'Add a scene, from a preset or as a copy',
    access: 'admin',
    needs: ['table:write', 'bus'],
    idempotent: true,
    body: newScene,
    reply: z.object({ scene }),
  }),
  changeScene: contract({
    method: 'PATCH',
    path: '/api/admin/overlay/scenes/{id}',
    summary: 'Put changes to a scene on air. Fields, parts, seats and boxes that are absent stay',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    body: sceneChanges,
    reply: z.object({ scene }),
  }),
  deleteScene: contract({
    method: 'DELETE',
    path: '/api/admin/overlay/scenes/{id}',
    summary: 'Delete a scene and its stills. Its sources then show the default scene',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    reply: done,
  }),
  saveStill: contract({
    method: 'PUT',
    path: '/api/admin/overlay/scenes/{id}/stills/{shape}',
    summary: 'Keep a picture of the cameras for the editor, or with null remove it',
    access: 'admin',
    needs: ['table:write'],
    params: idParams.extend({ shape: z.enum(shapes) }),
    body: z.object({ image: still.nullable() }),
    reply: done,
  }),
  getCredits: contract({
    method: 'GET',
    path: '/api/overlay/credits',
    summary: 'The supporters of the live show, or else of the last, largest first',
    access: 'overlay-key',
    needs: ['table:read'],
    query: keyQuery,
    reply: z.object({ title: z.string(), supporters: z.array(supporter), more: z.boolean() }),
  }),
};
