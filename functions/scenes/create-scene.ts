import type { NewScene, Scene } from '#shared/contracts/scenes';
import { limits } from '#shared/limits';
import { presetSettings } from '#shared/scene-presets';
import { DEFAULT_SCENE_ID } from '#shared/scenes';
import type { Attempt } from '../base/attempt';
import { conflict } from '../base/refusal';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { layoutSlot } from '../store/entities/overlay';
import { once } from '../store/entities/receipts';
import { scenesSlot } from '../store/entities/scenes';
import type { UserProfile } from '../store/entities/users';
import { allScenes, assertNameFree, findScene } from './scenes';

/** In ASCII, so that an address needs no escapes. */
function freeId(name: string, scenes: Scene[]): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const stem = words?.join('-').slice(0, limits.sceneNameLength) ?? 'scene';
  for (let number = 1; ; number++) {
    const id = number === 1 ? stem : `${stem}-${number}`;
    if (!scenes.some((scene) => scene.id === id || scene.name.toLowerCase() === id)) return id;
  }
}

/** Only the default scene has places by guest. */
function copy(scene: Scene): Scene {
  if (scene.id !== DEFAULT_SCENE_ID) return scene;
  const bySeat = (boxes: Scene['layouts']['landscape']) =>
    Object.fromEntries(Object.entries(boxes).filter(([name]) => !name.startsWith('guest:')));
  const { landscape, portrait } = scene.layouts;
  return { ...scene, layouts: { landscape: bySeat(landscape), portrait: bySeat(portrait) } };
}

export async function createScene(
  admin: UserProfile,
  attempt: Attempt,
  { name, preset = 'automatic', cameras, copyOf }: NewScene,
): Promise<Scene> {
  const created = await once(attempt, async (tx) => {
    const [stored, layout] = await tx.readAll([scenesSlot(), layoutSlot()]);
    const scenes = allScenes(stored.scenes, layout);
    if (scenes.length >= limits.scenes)
      throw conflict('too_many', `There can be at most ${limits.scenes} scenes. Delete one first.`);
    assertNameFree(name, scenes);

    const settings = copyOf ? copy(findScene(scenes, copyOf)) : presetSettings(preset, cameras);
    const scene = { ...settings, id: freeId(name, scenes), name };
    tx.save(scenesSlot(), { scenes: [...stored.scenes, scene] });
    tx.add(activity(admin, 'settings', `Added the scene ${name}`));
    return scene;
  });
  await announce({ topic: 'overlay' });
  return created;
}
