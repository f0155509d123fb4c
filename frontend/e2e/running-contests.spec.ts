import { give } from '../../test/books';
import { addGuests, draftShow, publicShow } from '../../test/shows';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

test('an admin prepares a draft, and a moderator with a wrong clock runs its round and poll', async ({
  app,
  page,
  newPage,
}) => {
  const [ada, ben, cy] = await addGuests(app, 'Ada', 'Ben', 'Cy');
  const { id } = await draftShow(app, [ada, ben, cy]);
  const owner = await app.owner();
  await signIn(page, owner);
  await page.goto('/admin/shows');
  await page.getByRole('link', { name: 'Rounds and polls' }).click();

  await press(page, 'Add a round');
  await page.getByLabel('Title').fill('The final');
  await press(page.getByRole('group', { name: 'Side 2' }), 'Cy');
  await page.getByLabel('Length').fill('0:05');
  await page.getByLabel('Grace for card tips').fill('0');
  await press(page, 'Save round');
  await expect(page.getByText('from 0:10 to 30:00')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Length').fill('5:00');
  await press(page, 'Save round');
  await expect(page.getByText('5:00 · Ada vs Ben & Cy')).toBeVisible();

  await press(page, 'Add a poll');
  await page.getByLabel('Question').fill('Encore?');
  await page.getByLabel('Option 1').fill('Yes');
  await page.getByLabel('Option 2').fill('No');
  await press(page, 'Save poll');
  await press(page, 'Add a milestone');
  await page.getByLabel('At (stars)').fill('20,000');
  await page.getByLabel('What it unlocks').fill('A bonus half hour');
  await press(page, 'Save milestone');
  await expect(page.getByText('At 20,000 stars')).toBeVisible();

  await owner.api('POST /api/admin/shows/{id}/start', { params: { id } });
  const room = await newPage();
  await room.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() - 600_000;
  });
  await signIn(room, await app.as('moderator'));
  await room.goto('/admin/monitor');
  const [round, poll] = ['Round', 'Poll'].map((name) =>
    room.getByRole('region', { name, exact: true }),
  );
  await press(round, 'Start The final');
  await press(round, 'Add 30 s');
  await expect(round.getByRole('timer')).toHaveText(/^5:[0-3]\d$/);
  await give(await app.as('viewer', { stars: 100 }), cy, 42);
  await expect(round.getByRole('img', { name: '42 stars' })).toBeVisible();
  await press(round, 'End now');

  await press(poll, 'Start Encore?');
  await expect(poll.getByRole('button', { name: 'Close now' })).toBeVisible();
  await expectAccessible(room);
  await press(poll, 'Cancel poll');
  await press(room.getByRole('alertdialog'), 'Yes, drop the poll');
  await expect(poll.getByRole('button', { name: 'Start Encore?' })).toBeVisible();

  await press(round, 'Take the result off the screen');
  await expect(round.getByText('Played')).toBeVisible();
  await expect
    .poll(() => publicShow(app))
    .toMatchObject({ round: null, poll: null, milestones: [{ stars: 20_000 }] });
});
