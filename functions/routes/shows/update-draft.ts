import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { editDraft } from '../../shows/drafts';

export const handler = route(showRoutes.updateDraft, async ({ caller, params, body }) => ({
  show: await editDraft(caller, params.id, body),
}));
