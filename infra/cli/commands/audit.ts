import { existsSync } from 'node:fs';
import { audit } from '#functions/ledger/audit';
import { openLocalTable } from '../../local/local-table';
import { parseSettings } from '../../local/settings';
import { DeployedStage } from '../deployed-stage';
import { Refusal } from '../refusal';
import { readStageAddress } from '../settings';

async function report(subject: string): Promise<void> {
  console.log(`Auditing ${subject}…`);
  const { problems, checked } = await audit();
  console.log(
    `Ledger entries: ${checked.entries}. Accounts: ${checked.accounts}. Totals: ${checked.totals}.`,
  );
  if (problems.length > 0) {
    throw Refusal.listing(
      'These differ from the ledger:',
      problems.map(({ message }) => message),
    );
  }
  console.log('Everything agrees with the ledger.');
}

/** Works whether or not the app is running on that data. */
export async function auditLocal(): Promise<void> {
  const { dataDir } = parseSettings({ DATA_DIR: process.env.DATA_DIR });
  if (!existsSync(dataDir)) {
    throw new Refusal(
      `There is no local data in ${dataDir}. Set DATA_DIR, or pass --stage to audit a stage on AWS.`,
    );
  }
  const table = await openLocalTable(dataDir);
  // Either would win over the local table's dummy keys.
  delete process.env.AWS_PROFILE;
  delete process.env.AWS_SESSION_TOKEN;
  Object.assign(process.env, table.env);
  await report(dataDir).finally(table.close);
}

export async function auditStage(): Promise<void> {
  const stage = await DeployedStage.open(readStageAddress(process.env));
  await stage.openTable();
  await report(String(stage));
}
