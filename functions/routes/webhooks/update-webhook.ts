import { webhookRoutes } from '#shared/contracts/webhooks';
import { route } from '../../http/route';
import { endpointsSlot } from '../../store/entities/webhooks';
import { read } from '../../store/table';
import { changeEndpoint, endpointIn } from '../../webhooks/endpoints';
import { toWebhook } from '../../webhooks/overview';

export const handler = route(webhookRoutes.updateWebhook, async ({ caller, params, body }) => {
  await changeEndpoint(caller, params.id, body);
  return { webhook: await toWebhook(endpointIn(await read(endpointsSlot()), params.id)) };
});
