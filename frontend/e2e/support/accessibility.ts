import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Contrast that is measured in the middle of a fade is not the page's. */
async function finishAnimations(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const brief = document
      .getAnimations()
      .filter(({ playState }) => playState === 'running')
      .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) <= 2_000);
    await Promise.allSettled(brief.map((animation) => animation.finished));
  });
}

async function expectNoOverflow(page: Page): Promise<void> {
  const overflowPx = () =>
    page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
  await expect
    .poll(overflowPx, { message: `${page.url()} scrolls sideways` })
    .toBeLessThanOrEqual(0);
}

/** No axe violation at WCAG 2.2 AA, and no sideways scrolling. */
export async function expectAccessible(page: Page): Promise<void> {
  await finishAnimations(page);
  // The other mode opens a second page for each check, to gather results from frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.withTags(WCAG_22_AA).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`),
  );
  expect(found, `axe on ${page.url()}`).toEqual([]);
  await expectNoOverflow(page);
}
