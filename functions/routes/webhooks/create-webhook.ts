import { webhookRoutes } from '#shared/contracts/webhooks';
import { route } from '../../http/route';
import { endpointsSlot } from '../../store/entities/webhooks';
import { read } from '../../store/table';
import { addEndpoint, endpointIn } from '../../webhooks/endpoints';
import { toWebhook } from '../../webhooks/overview';

export const handler = route(webhookRoutes.createWebhook, async ({ caller, attempt, body }) => {
  const id = await addEndpoint(caller, attempt, body);
  const endpoint = endpointIn(await read(endpointsSlot()), id);
  return { webhook: await toWebhook(endpoint), secret: endpoint.secret };
});
