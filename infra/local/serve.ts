import { routes } from '#shared/contracts/index';
import { triggers } from '#shared/contracts/triggers';
import { runMigrations } from '#functions/migrations/run';
import { isCurrencyLocked } from '#functions/settings/currency-lock';
import { applyFirstLocale } from '#functions/settings/first-locale';
import { rulesSlot } from '#functions/store/entities/settings';
import { read } from '#functions/store/table';
import { ownerOf, seedDemo } from './demo';
import { importHandler } from './functions';
import { startHost, type Host, type HostOptions } from './host';
import { readSettings } from './settings';
import { buildWeb, webDirFor } from './web-build';

export { StartError } from './start-error';

/** A long job is not worth waiting for: the bus delivers it again at the next start. */
const STOP_WITHIN_MS = 5_000;

function stopOnSignal(host: Host): void {
  let stopping = false;
  const stop = (): void => {
    // npm passes on the terminal's signal, so one Ctrl-C arrives twice.
    if (stopping) return;
    stopping = true;
    console.log('\nStopping. Your data is kept.');
    setTimeout(() => process.exit(0), STOP_WITHIN_MS);
    void host.stop().then(() => process.exit(0));
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}

/** So that the first gift does not wait for a compiler. A broken handler reports when called. */
async function loadHandlers(): Promise<void> {
  const ids = [
    ...routes.map(({ area, name }) => `routes/${area}/${name}`),
    ...triggers.map(({ name }) => `triggers/${name}`),
  ];
  await Promise.allSettled(ids.map(importHandler));
}

async function overlayAddress(host: Host): Promise<string> {
  const shown = `shown to admins at ${host.url}/overlay`;
  if (host.keys.clerk) return shown;
  const { body } = await (await ownerOf(host)).attempt('GET /api/admin/overlay');
  return body.url ?? shown;
}

/** A first tip is often tried before the dashboard, which says the same, has been opened. */
async function currencyNote(): Promise<string> {
  const rules = await read(rulesSlot());
  const code = rules.currency.toUpperCase();
  return (await isCurrencyLocked(rules))
    ? `${code}, fixed; another needs an empty data folder`
    : `${code}; the first checkout or star fixes it, so change it in Admin first`;
}

async function announce(host: Host, dataDir: string): Promise<void> {
  const { url, keys, environment } = host;
  const live = environment.STRIPE_MODE === 'live' ? 'LIVE mode: cards are charged' : 'test mode';
  console.log(`
Ovation is running. Press Ctrl-C to stop it.

  App       ${url}
  Admin     ${url}/admin/dashboard (sign in as ${environment.OWNER_EMAIL})
  Overlay   ${await overlayAddress(host)}

  Payments  ${keys.stripe ? `Stripe, ${live}` : 'local stand-in; no card is charged'}
  Currency  ${await currencyNote()}
  Sign-in   ${keys.clerk ? 'Clerk' : 'local stand-in; any email address, no password'}
  Speech    ${await host.polly.describe()}
  Data      ${dataDir}
`);
}

/** Runs the app until Ctrl-C. `adapt` lets development swap the web app and the handlers. */
export async function serve(
  adapt?: (settings: HostOptions) => Promise<Partial<HostOptions>>,
): Promise<void> {
  const settings = readSettings();
  const realClerk = settings.keys?.clerk !== undefined;
  const webDir = webDirFor(realClerk, settings.dataDir);
  process.env.POWERTOOLS_LOG_LEVEL ??= 'WARN';
  if (!adapt) await buildWeb(webDir, realClerk);

  const host = await startHost(
    { ...settings, webDir, ...(await adapt?.(settings)) },
    async (ready) => {
      if (!adapt) await loadHandlers();
      if (!realClerk) await seedDemo(ready);
      // After the demo, which is seeded only into an empty table.
      await runMigrations({ report: console.log });
      for (const note of await applyFirstLocale(settings.locale)) console.log(note);
    },
  );
  stopOnSignal(host);
  host.schedule.start();
  await announce(host, settings.dataDir);
}
