import type { Scene, SceneChanges } from '#shared/contracts/scenes';
import { updateCached } from '../../api/queries';
import { useAction, type Action } from '../../api/use-action';

export const SCENES = 'GET /api/admin/overlay/scenes';

/** Shows a new or changed scene ahead of the next read. */
export function showScene({ scene }: { scene: Scene }): void {
  updateCached(SCENES, (held) => {
    const byId = new Map(held.scenes.map((each) => [each.id, each])).set(scene.id, scene);
    return { ...held, scenes: [...byId.values()] };
  });
}

export function useChangeScene(
  onSaved?: (scene: Scene, sent: SceneChanges | undefined) => void,
): Action<'PATCH /api/admin/overlay/scenes/{id}'> {
  return useAction('PATCH /api/admin/overlay/scenes/{id}', {
    refreshes: [SCENES],
    onSuccess(reply, { body }) {
      showScene(reply);
      onSaved?.(reply.scene, body);
    },
  });
}
