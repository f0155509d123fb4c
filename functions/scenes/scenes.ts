import type { Layout } from '#shared/contracts/overlay';
import type { Scene } from '#shared/contracts/scenes';
import { defaultScene } from '#shared/scene-presets';
import { DEFAULT_SCENE_ID } from '#shared/scenes';
import { layoutSlot } from '../store/entities/overlay';
import { scenesSlot } from '../store/entities/scenes';
import { readAll } from '../store/table';

/**
 * Every scene, the default one first. `layout` is what `PUT /api/admin/overlay/layout` saves: the
 * default scene's landscape, and its portrait too until the scene is first published.
 */
export function allScenes(stored: Scene[], { boxes }: Layout): [Scene, ...Scene[]] {
  const own = stored.find(({ id }) => id === DEFAULT_SCENE_ID);
  const layouts = {
    landscape: { ...own?.layouts.landscape, ...boxes },
    portrait: own?.layouts.portrait ?? boxes,
  };
  return [{ ...(own ?? defaultScene), layouts }, ...stored.filter((scene) => scene !== own)];
}

export async function readScenes(): Promise<[Scene, ...Scene[]]> {
  const [{ scenes }, layout] = await readAll([scenesSlot(), layoutSlot()]);
  return allScenes(scenes, layout);
}

export function isCalled({ name }: Scene, typed: string): boolean {
  return name.toLowerCase() === typed.toLowerCase();
}

/** By its id or its name. A source with a mistyped or deleted one must not go blank on air. */
export async function readScene(idOrName = ''): Promise<Scene> {
  const scenes = await readScenes();
  const typed = idOrName.trim().normalize();
  return (
    scenes.find(({ id }) => id === typed) ??
    scenes.find((scene) => isCalled(scene, typed)) ??
    scenes[0]
  );
}
