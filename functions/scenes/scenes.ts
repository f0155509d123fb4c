import type { Layout } from '#shared/contracts/overlay';
import type { Scene } from '#shared/contracts/scenes';
import { defaultScene } from '#shared/scene-presets';
import { DEFAULT_SCENE_ID } from '#shared/scenes';
import { conflict, notFound } from '../base/refusal';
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

function isCalled({ name }: Scene, typed: string): boolean {
  return name.toLowerCase() === typed.toLowerCase();
}

export function findScene(scenes: Scene[], id: string): Scene {
  const scene = scenes.find((each) => each.id === id);
  if (!scene) throw notFound('That scene');
  return scene;
}

/** An address may hold a name or an id, so a name must differ from both. */
export function assertNameFree(name: string, others: Scene[]): void {
  const twin = others.find((other) => isCalled(other, name) || other.id === name);
  if (twin) throw conflict('name_taken', `The scene ${twin.name} already goes by that name.`);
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
