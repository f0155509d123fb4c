import { DEFAULT_SCENE_ID, type Shape } from '#shared/scenes';
import { scenesSlot, stillSlot } from '../store/entities/scenes';
import { readAll } from '../store/table';
import { atomically } from '../store/transaction';
import { findScene } from './scenes';

export async function readStills(sceneId: string): Promise<Partial<Record<Shape, string>>> {
  const [landscape, portrait] = await readAll([
    stillSlot(sceneId, 'landscape'),
    stillSlot(sceneId, 'portrait'),
  ]);
  return {
    ...(landscape && { landscape: landscape.image }),
    ...(portrait && { portrait: portrait.image }),
  };
}

export function saveStill(sceneId: string, shape: Shape, image: string | null): Promise<void> {
  return atomically(async (tx) => {
    const slot = stillSlot(sceneId, shape);
    const [{ scenes }] = await tx.readAll([scenesSlot(), slot]);
    if (sceneId !== DEFAULT_SCENE_ID) findScene(scenes, sceneId);
    // A scene that is being deleted must not leave a still behind.
    tx.hold(scenesSlot());
    if (image) tx.save(slot, { image });
    else tx.remove(slot);
  });
}
