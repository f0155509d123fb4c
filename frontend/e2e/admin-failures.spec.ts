import { button, chooseFile, mediaFile, openTab } from './support/admin-dashboard';
import { expect, test } from './support/fixtures';
import { pickFromMenu } from './support/row-menu';

test('each admin action says what failed when the server breaks', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 500/);
  const owner = await app.owner();
  await app.tip((await app.hostingGuest('Ada')).id);
  await owner.api('POST /api/guests', { body: { name: 'Ben' } });
  await owner.api('POST /api/filters', { body: { word: 'darn' } });
  await openTab(page, app, 'guests');
  await page.route('**/api/**', (route) =>
    route.request().method() === 'GET'
      ? route.fallback()
      : route.fulfill({ status: 500, json: {} }),
  );

  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  const press = (name: string) => () => button(page, name).click();
  const confirm = (name: string) => () => button(dialog, name).click();
  const tab = (name: string) => () => page.getByRole('tab', { name }).click();
  const type = (label: string) => () => page.getByLabel(label, { exact: true }).fill('heck');
  const enter = () => page.keyboard.press('Enter');
  const upload = (name: string, file: string) => () => chooseFile(page, name, mediaFile(file));
  const menu =
    (name: string, guest = 'Ada') =>
    async () => {
      await button(page, `More actions for ${guest}`).click();
      await pickFromMenu(page, name);
    };

  for (const [text, ...steps] of [
    ['Failed to update guest', menu('Edit Guest'), confirm('Save Guest')],
    ['Failed to delete guest', menu('Delete Guest', 'Ben'), confirm('Delete')],
    ['Failed to clear stars', menu('Mark as Paid'), confirm('Mark as Paid')],
    ['Failed to clear accumulated stars', menu('No payment'), confirm('Clear without payment')],
    ['Failed to end show. Please try again.', press('End Show'), confirm('End Show')],
    ['Failed to update pricing settings', press('Save Pricing')],
    ['Failed to add guest to show', press('Add to Show')],
    ['Failed to remove guest from show', press('Remove')],
    ['Failed to upload sound', tab('Notification Sounds'), upload('Upload Sound', 'chime.mp3')],
    ['Failed to upload video. Check console for details.', upload('Upload Video', 'clip.webm')],
    ['Failed to save settings', press('Save Settings')],
    ['Failed to add filter', tab('Settings'), type('Filter word'), enter],
    ['Failed to remove filter', press('Remove darn')],
  ] as const) {
    await test.step(text, async () => {
      for (const step of steps) await step();
      await expect(page.getByText(text, { exact: true })).toBeVisible();
      if (await dialog.isVisible()) await button(dialog, 'Cancel').click();
    });
  }
});
