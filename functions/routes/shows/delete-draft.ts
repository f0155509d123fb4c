import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { deleteDraft } from '../../shows/drafts';

export const handler = route(showRoutes.deleteDraft, async ({ caller, params }) => {
  await deleteDraft(caller, params.id);
  return { ok: true };
});
