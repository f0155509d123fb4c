import { UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { join } from 'node:path';
import { walletSlot } from '#functions/store/entities/entries';
import { table } from '#functions/store/table';
import { runOvation } from '../../../test/cloud/run-ovation';
import { useApp } from '../../../test/use-app';
import { useOperator } from '../../../test/cloud/use-operator';
import { ORG_ID } from '../../aws/stage';

const app = useApp();
const auditLocal = (DATA_DIR = app.dataDir) => runOvation(app.dataDir, ['audit'], { DATA_DIR });

async function plantWrongBalance(key) {
  await table().send(
    new UpdateCommand({
      TableName: app.host.environment.TABLE_NAME,
      Key: key,
      UpdateExpression: 'SET stars = :stars',
      ExpressionAttributeValues: { ':stars': 999 },
    }),
  );
}

test('local data passes while the app runs, and a wrong balance is named once it has stopped', async () => {
  const viewer = await app.as('viewer', { name: 'Vic', stars: 50 });
  await app.idle();
  expect(await auditLocal()).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/Ledger entries: 1\.[^]*Everything agrees/),
  });

  await plantWrongBalance(walletSlot(viewer.id).key);
  await app.restart(async () => {
    expect(await auditLocal()).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/Vic.*999/),
    });
  });
});

test('a folder with no data is not reported as sound', async () => {
  expect(await auditLocal(join(app.dataDir, 'elsewhere'))).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('There is no local data'),
  });
});

describe('with --stage', () => {
  const operator = useOperator();

  test("it reads the table that the stage's stack names", async () => {
    const { key } = walletSlot('user_1');
    await plantWrongBalance({ ...key, pk: key.pk.replace(app.host.environment.ORG_ID, ORG_ID) });
    operator.account.addStack('ovation-trial-triggers', {
      TableName: app.host.environment.TABLE_NAME,
    });

    const { AWS_ENDPOINT_URL_DYNAMODB } = app.host.environment;
    expect(
      await operator.run(['audit', '--stage', 'trial'], { AWS_ENDPOINT_URL_DYNAMODB }),
    ).toEqual({
      exitCode: 1,
      printed: expect.stringMatching(/Auditing stage trial[^]*999/),
    });
  });
});
