/** All that a scene can show besides its guests' cards. */
export const partKinds = [
  'countdown',
  'lineup',
  'credits',
  'qr',
  'goal',
  'supporters',
  'logo',
  'round',
  'poll',
  'pinned',
  'combos',
  'alert',
] as const;
export type PartKind = (typeof partKinds)[number];

/** A preset says where the cameras are, and where the parts stand until they are moved. */
export const presets = ['automatic', 'grid', 'one-on-one', 'starting-soon', 'credits'] as const;
export type Preset = (typeof presets)[number];

export const shapes = ['landscape', 'portrait'] as const;
export type Shape = (typeof shapes)[number];

export const DEFAULT_SCENE_ID = 'default';

export function shapeOf(aspectRatio: number): Shape {
  return aspectRatio < 1 ? 'portrait' : 'landscape';
}

/** Whether its seats are cameras that fill the frame. */
export function hasCameras({ preset }: { preset: Preset }): boolean {
  return preset === 'grid' || preset === 'one-on-one';
}
