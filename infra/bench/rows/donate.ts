import { App } from '../../../test/app';
import { panelOf } from '../audience';
import { launchBrowser, newPage, PHONE } from '../browser';
import { measured, ratio, type Figure } from '../figure';
import { scriptsLoaded } from '../scripts-loaded';
import { buildWithBaselines, timeMs } from '../slow-phone';
import { interleave, median } from '../statistics';

/** A paint is short, and so varies more from one load to the next. */
const PAINT_ROUNDS = 15;
const FORM_ROUNDS = 5;
const UNWANTED = /node_modules\/(@clerk|@stripe|stripe)\/|\/features\/(?!donate\/)/;

export async function measure(): Promise<Figure[]> {
  const { webDir, files } = await buildWithBaselines();
  const app = new App();
  await app.start({ webDir });
  await panelOf(app);
  const browser = await launchBrowser();

  const page = await newPage(browser, PHONE);
  const scripts = await scriptsLoaded(page, async () => {
    await page.goto(`${app.url}/guest-donate`);
    await page.getByLabel('Amount (USD)').fill('7');
    await page.getByRole('button', { name: 'Tip $7.00' }).waitFor();
  });
  await page.close();
  const modules = files.flatMap((file) =>
    file.type === 'chunk' && scripts.paths.includes(`/${file.fileName}`) ? file.moduleIds : [],
  );
  const unwanted = modules.filter((id) => UNWANTED.test(id));

  async function compare(
    rounds: number,
    baselinePath: string,
    entry: Parameters<typeof timeMs>[1],
  ) {
    const { subject, baseline } = await interleave(rounds, {
      baseline: () => timeMs(browser, entry, { url: app.url + baselinePath }),
      subject: () => timeMs(browser, entry, { url: `${app.url}/guest-donate` }),
    });
    return { subject: median(subject), baseline: median(baseline) };
  }
  const paint = await compare(PAINT_ROUNDS, '/static.html', 'first-contentful-paint');
  const usable = await compare(FORM_ROUNDS, '/react.html', 'usable');
  await browser.close();

  return [
    measured('Gzipped script and messages until the form works', scripts.gzippedKb, 'kB', {
      target: { atMost: 100 },
    }),
    measured('Clerk, Stripe or admin modules in it', unwanted.length, '', {
      target: { atMost: 0 },
      detail: `of ${modules.length} modules ${unwanted.join(' ')}`,
    }),
    ratio('First meaningful paint, against a static page', paint, 'ms', { atMost: 1.25 }),
    ratio('Usable form, against a bare React page', usable, 'ms', { atMost: 1.25 }),
  ];
}
