import { webhookRoutes } from '#shared/contracts/webhooks';
import { route } from '../../http/route';
import { endpointsSlot, listLog } from '../../store/entities/webhooks';
import { read } from '../../store/table';
import { toWebhook } from '../../webhooks/overview';

export const handler = route(webhookRoutes.listWebhooks, async ({ query: { log } }) => {
  const { endpoints } = await read(endpointsSlot());
  return {
    webhooks: await Promise.all(endpoints.map(toWebhook)),
    deliveries: log ? await listLog(log) : [],
  };
});
