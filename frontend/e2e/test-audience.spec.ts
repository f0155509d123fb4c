import { openObs, SMALL_SOURCE, startShow } from './air/obs';
import { expect, signIn, test } from './support/fixtures';

test('one press plays a test audience here and in OBS, and Stop takes it off both', async ({
  app,
  page,
  newPage,
}) => {
  const { owner } = await startShow(app);
  await app.hostingGuest('Omar Haddad');
  const obs = await openObs(app, await newPage(SMALL_SOURCE));
  await signIn(page, owner);
  await page.goto('/admin/monitor');
  const panel = page.getByRole('region', { name: 'Rehearse' });

  await panel.getByRole('button', { name: 'Play a test audience' }).press('Enter');
  const preview = page.getByRole('dialog', { name: 'Test audience' });
  for (const screen of [preview, obs.root])
    await expect(screen.locator('[data-round]')).toContainText('Omar Haddad');
  await expect.poll(obs.giftsSeen).toBeGreaterThan(0);
  expect(obs.seen().filter(({ kind }) => kind !== 'test')).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(preview).toBeHidden();
  await panel.getByRole('button', { name: 'Stop' }).press('Enter');
  await expect(panel.getByRole('button', { name: 'Play a test audience' })).toBeVisible();
  await expect(obs.root.locator('[data-round]')).toHaveCount(0);
  await obs.drained();
  await expect(panel).toBeFocused();
});
