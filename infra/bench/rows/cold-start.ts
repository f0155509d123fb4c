import { randomUUID } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from '../../../test/app';
import { bundleFunctions, bundleHandler } from '../../aws/bundle-functions';
import { functionSpecs } from '../../aws/function-list';
import { names } from '../../local/environment';
import { giftTo } from '../audience';
import { measured, ratio, type Figure } from '../figure';
import { memoryInShow } from '../memory-in-show';
import { BundledFunctions, startFunction, type Run } from '../processes/bundled-functions';
import { interleave, percentile } from '../statistics';

const ROUNDS = 31;
/** A busy moment can only slow a start, and it slows so many that even the median jumps about. */
const QUICKEST_SHARE = 0.25;
const GIFT_ROUTE = 'routes/stars/send-stars';

/** The functions whose bundle holds Stripe's SDK though they neither call Stripe nor hear from it. */
async function bundleAll(outDir: string): Promise<{ carryStripe: string[] }> {
  const outputs = Object.entries((await bundleFunctions(outDir)).outputs);
  const carryStripe = functionSpecs
    .filter(({ abilities }) => !abilities.some((each) => /^(stripe|verifies-webhooks)$/.test(each)))
    .map(({ id }) => id)
    .filter((id) => {
      const [, { inputs = {} } = {}] = outputs.find(([path]) => path.includes(`/${id}/`)) ?? [];
      return Object.keys(inputs).some((path) => path.includes('node_modules/stripe/'));
    });
  return { carryStripe };
}

export async function measure(): Promise<Figure[]> {
  const bundlesDir = await mkdtemp(join(tmpdir(), 'bundles-'));
  const { carryStripe } = await bundleAll(bundlesDir);
  await bundleHandler('infra/bench/processes/bare-handler.ts', join(bundlesDir, 'bare'));

  const app = new App();
  let functions!: BundledFunctions;
  await app.start({ functions: (env) => (functions = new BundledFunctions(bundlesDir, env)) });
  const guest = await app.hostingGuest();
  const viewer = await app.as('viewer', { stars: 1_000_000 });
  await app.idle();
  await app.host.stream.pause();

  async function coldGift(): Promise<Run> {
    await viewer.api('POST /api/stars/send', { body: giftTo(guest.id, 0) });
    await functions.stop();
    return functions.runs.findLast(({ id }) => id === GIFT_ROUTE) as Run;
  }
  const { gift, bare } = await interleave(ROUNDS, {
    gift: coldGift,
    async bare() {
      const child = startFunction(app.host.environment);
      const TransactItems = ['a', 'b'].map((sk) => ({
        Put: { TableName: names.table, Item: { pk: randomUUID(), sk } },
      }));
      const bundle = join(bundlesDir, 'bare/index.mjs');
      return child.ask<Run>({ bundle, event: { TransactItems } }).finally(() => child.stop());
    },
  });
  const untilAnswered = ({ loadMs, callMs }: Run): number => loadMs + callMs;
  const compare = (
    runs: Run[],
    msOf: (run: Run) => number,
  ): { subject: number; baseline: number } => ({
    subject: percentile(runs.map(msOf), QUICKEST_SHARE),
    baseline: percentile(bare.map(msOf), QUICKEST_SHARE),
  });

  return [
    ratio(
      "The gift route's bundle loads, against a bare handler",
      compare(gift, ({ loadMs }) => loadMs),
      'ms',
    ),
    ratio(
      'It loads and answers its first gift, against the same',
      compare(gift, untilAnswered),
      'ms',
    ),
    measured('Functions that carry Stripe and do not use it', carryStripe.length, '', {
      target: { atMost: 0 },
      detail: `of ${functionSpecs.length} ${carryStripe.join(' ')}`,
    }),
    await memoryInShow(app, functions, guest),
  ];
}
