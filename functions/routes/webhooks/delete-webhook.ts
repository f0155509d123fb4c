import { webhookRoutes } from '#shared/contracts/webhooks';
import { route } from '../../http/route';
import { removeEndpoint } from '../../webhooks/endpoints';

export const handler = route(webhookRoutes.deleteWebhook, async ({ caller, params }) => {
  await removeEndpoint(caller, params.id);
  return { ok: true };
});
