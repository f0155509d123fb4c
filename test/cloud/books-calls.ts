import assert from 'node:assert/strict';
import type { App, Person } from '../app';

/** Takes the books' routes, and each kind of job, down the path on which they make their AWS calls. */
export async function closeBooks({ app, owner }: { app: App; owner: Person }) {
  await owner.api('POST /api/admin/books/rebuild');
  assert((await owner.api('GET /api/admin/books')).books?.paidCents);
  for (const kind of ['journal', 'guest-totals', 'reconciliation'] as const) {
    const { job } = await owner.api('POST /api/admin/books/jobs', { body: { kind } });
    await app.idle();
    assert((await owner.api('GET /api/admin/jobs/{id}', { params: { id: job.id } })).job.url);
  }
}
