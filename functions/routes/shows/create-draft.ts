import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { createDraft } from '../../shows/drafts';

export const handler = route(showRoutes.createDraft, async ({ caller, attempt, body }) => ({
  show: await createDraft(caller, attempt, body),
}));
