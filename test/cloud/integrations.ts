import assert from 'node:assert/strict';
import type { Guest } from '#shared/contracts/guests';
import type { App, Person } from '../app';
import { Receiver } from '../receiver';

/** Takes the routes of webhooks, chat text and outside tips down their paths. */
export async function useIntegrations(show: { app: App; owner: Person; guest: Guest }) {
  const { app, owner, guest } = show;
  const receiver = await Receiver.start();
  try {
    await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: false } });
    const hook = await owner.api('POST /api/admin/webhooks', { body: { url: receiver.url } });
    const params = { id: hook.webhook.id };
    await owner.api('POST /api/admin/webhooks/{id}/test', { params });

    const body = { guestId: guest.id, stars: 5, source: 'Cash', name: 'Zoë' };
    const { transaction } = await owner.api('POST /api/admin/outside-tips', { body });
    await app.idle();
    await owner.api('POST /api/admin/outside-tips/{id}/void', { params: { id: transaction.id } });
    const { key } = await owner.api('PUT /api/admin/outside-tips/key', { body: { enabled: true } });
    const fromBot = await app
      .visitor()
      .api('POST /api/outside-tips', { query: { key: key ?? '' }, body });
    await app.idle();
    assert.deepEqual(
      receiver.verified(hook.secret).map(({ type }) => type),
      ['webhook.test', 'gift.aired', 'gift.aired'],
    );

    // The show ends by deleting this guest, who must be owed nothing.
    await owner.api('POST /api/admin/outside-tips/{id}/void', {
      params: { id: fromBot.transaction.id },
    });

    assert.match(await (await app.fetch('/api/public/text/link')).text(), /guest-donate$/);
    await owner.api('PATCH /api/admin/webhooks/{id}', { params, body: { enabled: false } });
    await owner.api('DELETE /api/admin/webhooks/{id}', { params });
  } finally {
    await receiver.stop();
  }
}
