import { marshall } from '@aws-sdk/util-dynamodb';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '../app';

const FOLDER = 'test/fixtures/released';

/** The commits whose data and API every later release must keep working. */
export const releases = readdirSync(FOLDER);

export function releasedApi(release: string) {
  return JSON.parse(readFileSync(join(FOLDER, release, 'openapi.json'), 'utf8'));
}

/** Fills the host with what a release left behind, and returns what that release answered. */
export async function restoreRelease(app: App, release: string) {
  const { database, stripe, clerk, stream, environment } = app.host;
  const rows = (name) =>
    readFileSync(join(FOLDER, release, `${name}.jsonl`), 'utf8')
      .replaceAll('app.example', new URL(app.url).host)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  await stream.pause();
  for (const item of rows('items'))
    await database.call('PutItem', { TableName: environment.TABLE_NAME, Item: marshall(item) });
  // A restored table's stream is empty, so what was unfolded is left to the sweep.
  await stream.take();
  stream.resume();
  for (const checkout of rows('checkouts')) {
    // The open order must still be open on whichever day the test runs.
    checkout.session.expires_at = Math.floor(Date.now() / 1000) + 1_800;
    await stripe.checkouts.set(checkout.key, checkout);
  }
  for (const account of rows('accounts')) await clerk.accounts.set(account.id, account);

  /** The caller with this address, or a visitor. */
  const callerOf = (email) => {
    const account = clerk.accounts.all().find((each) => each.email === email);
    return app.visitor({ token: account && clerk.token(account.id) });
  };
  const [facts] = rows('facts');
  return {
    ...facts,
    items: rows('items'),
    reads: rows('reads'),
    attempts: rows('attempts'),
    callerOf,
  };
}
