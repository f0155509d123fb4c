import { UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { config } from '#functions/base/config';
import { walletSlot } from '#functions/store/entities/entries';
import { overwrite, read, table } from '#functions/store/table';
import { foldHeadSlot } from '#functions/store/entities/fold-head';
import { expectAccessibleInBothLooks } from './support/both-looks';
import { expect, signIn, test } from './support/fixtures';

test('the log says who did what, and the audit names each difference', async ({ page, app }) => {
  const admin = await app.as('admin', { name: 'Grace', email: 'grace@example.com' });
  const { id } = await app.as('viewer', { name: 'Fan' });
  for (let prize = 1; prize <= 50; prize++) {
    const body = { amount: 2, reason: `Prize ${prize}` };
    await admin.api('POST /api/admin/users/{id}/adjust-stars', { params: { id }, body });
  }
  await app.idle();
  await signIn(page, admin);
  await page.goto('/admin/activity');
  const lines = page.getByRole('table', { name: 'Admin actions' }).locator('tbody tr');
  const audit = page.getByRole('region', { name: 'Audit' });
  const runAudit = () => audit.getByRole('button', { name: 'Run audit' }).click();

  await test.step('the log is searched, filtered and read further back', async () => {
    await expect(lines.first()).toContainText('Gave 2 stars to Fan: Prize 50');
    await expect(lines.first()).toContainText('Grace (grace@example.com)');
    await page.getByLabel('Show area').selectOption('Roles');
    await expect(page.getByText('Only the newest 50 actions were searched.')).toBeVisible();
    await page.getByRole('button', { name: 'Load older actions' }).click();
    await expect(lines.first()).toContainText(/Grace.*admin.*Test Owner/);
    await page.getByLabel('Show area').selectOption('All areas');
    await page.getByRole('searchbox').fill('PRIZE 5');
    await expect(lines).toHaveCount(2);
  });

  await test.step('a sound ledger passes, and a planted balance is found', async () => {
    await runAudit();
    await expect(audit).toContainText('Everything adds up');
    await expect(audit).toContainText('Ledger entries read: 50.');

    await table().send(
      new UpdateCommand({
        TableName: config.tableName(),
        Key: walletSlot(id).key,
        UpdateExpression: 'SET stars = :stars',
        ExpressionAttributeValues: { ':stars': 999 },
      }),
    );
    await runAudit();
    await expect(audit).toContainText('Found 1 difference');
    await expect(audit.getByRole('listitem')).toContainText(/Fan.*999.*100/);
    await expectAccessibleInBothLooks(page, app);
  });

  await test.step('a ledger that counts as large is audited by a job, with progress', async () => {
    const head = await read(foldHeadSlot());
    await overwrite(foldHeadSlot(), { ...head, books: { ...head.books, entries: 30_000 } });
    app.host.bus.pause();
    await runAudit();
    await expect(audit).toContainText('Read 0 of about 30,000 ledger entries');
    await expect(audit.getByRole('progressbar')).toBeVisible();
    app.host.bus.resume();
    await expect(audit).toContainText('Found 2 differences');
    await expect(audit.getByRole('progressbar')).toHaveCount(0);
  });
});
