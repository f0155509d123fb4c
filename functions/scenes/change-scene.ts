import { isDeepStrictEqual } from 'node:util';
import { layout as layoutShape, type Box } from '#shared/contracts/overlay';
import type { Scene, SceneChanges } from '#shared/contracts/scenes';
import { limits } from '#shared/limits';
import { applyChanges } from '#shared/scene-changes';
import { partsOffered } from '#shared/scene-presets';
import { DEFAULT_SCENE_ID, hasCameras } from '#shared/scenes';
import { badInput } from '../base/refusal';
import { announce } from '../services/bus';
import { layoutSlot } from '../store/entities/overlay';
import { scenesSlot } from '../store/entities/scenes';
import { atomically, type Transaction } from '../store/transaction';
import { allScenes, assertNameFree, findScene } from './scenes';

type Entries = [string, Box][];

const isByGuest = (name: string): boolean => name.startsWith('guest:');

function assertUsable({ id, name, preset, parts, seats, layouts }: Scene, before: Scene): void {
  const misfit = parts.find((kind) => !partsOffered(preset).includes(kind));
  if (misfit) throw badInput(`A scene of the preset ${preset} has no place for ${misfit}.`);
  if (hasCameras({ preset }) && !seats?.length)
    throw badInput(`A scene of cameras has 1 to ${limits.sceneSeats} seats.`);
  const seated = seats?.filter(isByGuest) ?? [];
  if (new Set(seated).size < seated.length) throw badInput('A guest can take only one seat.');

  if (id === DEFAULT_SCENE_ID) {
    if (name !== before.name) throw badInput('The default scene keeps its name.');
  } else if (Object.keys({ ...layouts.landscape, ...layouts.portrait }).some(isByGuest)) {
    throw badInput('Places belong to seats: name a box seat:1, seat:2 and so on.');
  }
}

/** A layout that is full forgets places by guest, which seats have replaced. */
function withinLimit(boxes: Entries): Record<string, Box> {
  const ranked = boxes.toSorted(([a], [b]) => Number(isByGuest(a)) - Number(isByGuest(b)));
  return Object.fromEntries(ranked.slice(0, limits.layoutBoxes));
}

/** Saves the boxes that the layout's own route knows where it reads them, and returns the rest. */
function saveSharedBoxes(tx: Transaction, scene: Scene): Scene {
  const isShared = ([name, box]: Entries[number]): boolean =>
    layoutShape.safeParse({ boxes: { [name]: box } }).success;
  const landscape = Object.entries(scene.layouts.landscape);
  tx.save(layoutSlot(), { boxes: withinLimit(landscape.filter(isShared)) });
  const layouts = {
    landscape: Object.fromEntries(landscape.filter((box) => !isShared(box))),
    portrait: withinLimit(Object.entries(scene.layouts.portrait)),
  };
  return { ...scene, layouts };
}

export async function changeScene(id: string, changes: SceneChanges): Promise<Scene> {
  const changed = await atomically(async (tx) => {
    const [stored, layout] = await tx.readAll([scenesSlot(), layoutSlot()]);
    const scenes = allScenes(stored.scenes, layout);
    const before = findScene(scenes, id);
    const after = applyChanges(before, changes);
    if (isDeepStrictEqual(before, after)) return before;
    assertUsable(after, before);
    if (after.name !== before.name)
      assertNameFree(
        after.name,
        scenes.filter((other) => other !== before),
      );

    const kept = id === DEFAULT_SCENE_ID ? saveSharedBoxes(tx, after) : after;
    const byId = new Map(stored.scenes.map((scene) => [scene.id, scene])).set(id, kept);
    tx.save(scenesSlot(), { scenes: [...byId.values()] });
    return after;
  });
  await announce({ topic: 'overlay' });
  return changed;
}
