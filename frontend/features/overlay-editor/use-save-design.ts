import { updateCached } from '../../api/queries';
import { useAction, type Action } from '../../api/use-action';

export function useSaveDesign(): Action<'PUT /api/admin/overlay/design'> {
  return useAction('PUT /api/admin/overlay/design', {
    refreshes: ['GET /api/overlay/state'],
    onSuccess: (reply) => updateCached('GET /api/overlay/state', (held) => ({ ...held, ...reply })),
  });
}
