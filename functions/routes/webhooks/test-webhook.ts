import { webhookRoutes } from '#shared/contracts/webhooks';
import { route } from '../../http/route';
import { sendTest } from '../../webhooks/send-test';

export const handler = route(webhookRoutes.testWebhook, async ({ params }) => ({
  delivery: await sendTest(params.id),
}));
