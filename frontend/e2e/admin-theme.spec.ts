import { defaultTheme } from '#shared/defaults';
import { breakCall, button, expectToast, openTab, region } from './support/admin-dashboard';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

test('a theme is previewed, restyles other open pages when saved, and is reset', async ({
  page,
  app,
  newPage,
  allowConsole,
}) => {
  allowConsole(/status of 500/);
  const viewerPage = await newPage();
  await signIn(viewerPage, await app.as('viewer'));
  await viewerPage.goto('/dashboard');
  const owner = await openTab(page, app, 'theme');
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const sampleButton = region(page, 'Live Preview').getByText('Support');

  await expect(field('Primary')).toHaveValue('#6a1b9a');
  await expectAccessible(page);
  await field('Primary').fill('0A5');
  await field('Border Radius').fill('2');
  await field('Font Family').fill('Georgia, serif');
  await expect(sampleButton).toHaveCSS('background-color', 'rgb(0, 170, 85)');
  await expect(sampleButton).toHaveCSS('border-radius', '2px');
  await expect(sampleButton).toHaveCSS('font-family', /^Georgia/);
  await expect(button(page, 'Save Theme')).toHaveCSS('background-color', 'rgb(106, 27, 154)');
  await field('Text').fill('#cccccc');
  await expect(page.getByText('Text on paper is 1.6:1, and needs 4.5:1.')).toBeVisible();

  await page.getByRole('tab', { name: 'Settings' }).click();
  await expect(page).toHaveURL(/tab=settings/);
  await page.goBack();
  await page.getByRole('switch', { name: 'Dark mode' }).click();
  await expect(field('Text')).toHaveValue('#cccccc');
  await button(page, 'Use the default dark colours').click();
  await expect(page.getByText('Poor contrast')).toBeHidden();

  for (const [status, text] of [
    [500, 'Failed to save theme settings'],
    [403, 'Forbidden: You do not have permission to update theme settings'],
  ] as const) {
    const mend = await breakCall(page, 'POST /api/theme', status);
    await button(page, 'Save Theme').click();
    await expect(page.getByRole('alert')).toHaveText(text);
    await mend();
  }
  await button(page, 'Save Theme').click();
  await expectToast(page, 'Theme settings saved successfully!');
  await expect(viewerPage.locator('html')).toHaveCSS('background-color', 'rgb(19, 16, 25)');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(19, 16, 25)');

  await button(page, 'Reset to Default').click();
  await button(page, 'Save Theme').click();
  await expect(viewerPage.locator('html')).toHaveCSS('background-color', 'rgb(248, 249, 250)');
  expect((await owner.api('GET /api/theme')).theme).toMatchObject(defaultTheme);
});
