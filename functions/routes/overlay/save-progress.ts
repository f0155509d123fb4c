import { overlayRoutes } from '#shared/contracts/overlay';
import { checkIn } from '../../air/sources';
import { route } from '../../http/route';

export const handler = route(overlayRoutes.saveProgress, async ({ params, body }) => ({
  ok: true,
  lastSeq: (await checkIn(params.source, body)).lastSeq,
}));
