import { DEFAULT_SCENE_ID, shapes } from '#shared/scenes';
import { badInput } from '../base/refusal';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { scenesSlot, stillSlot } from '../store/entities/scenes';
import type { UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';

/** A scene that is gone already is no error, so a lost reply can be asked for again. */
export async function deleteScene(admin: UserProfile, id: string): Promise<void> {
  if (id === DEFAULT_SCENE_ID) throw badInput('The default scene cannot be deleted.');
  await atomically(async (tx) => {
    const stills = shapes.map((shape) => stillSlot(id, shape));
    const [{ scenes }] = await tx.readAll([scenesSlot(), ...stills]);
    const scene = scenes.find((each) => each.id === id);
    if (!scene) return;
    tx.save(scenesSlot(), { scenes: scenes.filter((other) => other !== scene) });
    for (const still of stills) tx.remove(still);
    tx.add(activity(admin, 'settings', `Deleted the scene ${scene.name}`));
  });
  await announce({ topic: 'overlay' });
}
