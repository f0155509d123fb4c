import assert from 'node:assert/strict';
import type { App } from '../app';
import { addGuests, publicShow } from '../shows';

/** Prepares, starts and steers a round and a poll in the live show, and waits for one result. */
export async function runContests({ app }: { app: App }): Promise<void> {
  const owner = await app.owner();
  const { show, guests } = await publicShow(app);
  assert(show && guests[0]);
  const item = { params: { id: show.id, itemId: 'poll' } };
  const poll = { question: 'Encore?', options: ['Yes', 'No'] };
  const body = { kind: 'poll' as const, ...poll };
  await owner.api('PUT /api/admin/shows/{id}/plan/{itemId}', { ...item, body });
  await owner.api('GET /api/admin/shows/{id}/plan', { params: { id: show.id } });
  const { key } = await owner.api('POST /api/admin/control-key');
  for (const action of ['start', 'cancel'] as const) {
    const press = { params: { kind: 'poll' as const, action }, query: { key } };
    await app.visitor().api('POST /api/control/contests/{kind}/{action}', press);
  }
  await owner.api('DELETE /api/admin/shows/{id}/plan/{itemId}', item);
  await owner.api('POST /api/monitor/milestones/rehearsal', { body: { stars: 1, label: 'Test' } });

  const rivals = [guests[0], ...(await addGuests(app, 'Rival'))];
  const sides = rivals.map(({ id }) => ({ guestIds: [id] }));
  const { round } = await owner.api('POST /api/monitor/rounds', {
    body: { sides, seconds: 10, rehearsal: true },
  });
  await owner.api('POST /api/monitor/rounds/{id}/{action}', {
    params: { id: round.id, action: 'cancel' },
  });

  const watching = await owner.socket();
  await owner.api('PUT /api/monitor/test-audience', { body: { playing: true } });
  await watching.next('alerts');
  await owner.api('PUT /api/monitor/test-audience', { body: { playing: false } });
  await watching.close();

  const opened = await owner.api('POST /api/monitor/polls', { body: { ...poll, graceSeconds: 0 } });
  const socket = await owner.socket();
  await owner.api('POST /api/monitor/polls/{id}/{action}', {
    params: { id: opened.poll.id, action: 'close' },
  });
  while ((await socket.next('contests_updated')).contests.poll?.status !== 'final');
  await socket.close();
}
