import { overlayRoutes } from '#shared/contracts/overlay';
import { checkIn } from '../../air/sources';
import { route } from '../../runtime/route';

export const handler = route(overlayRoutes.saveProgress, async ({ params, body }) => ({
  ok: true,
  lastSeq: (await checkIn(params.source, body)).lastSeq,
}));
