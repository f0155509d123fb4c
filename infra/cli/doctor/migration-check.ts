import { unfinishedMigrations } from '#functions/migrations/run';
import type { DeployedStage } from '../deployed-stage';
import { deployAgain, ok, warning, type Finding } from './finding';

export async function checkMigrations(stage: DeployedStage): Promise<Finding> {
  await stage.openTable();
  const unfinished = await unfinishedMigrations();
  if (unfinished.length === 0) return ok('No migration is unfinished.');
  return warning(
    `Not finished: ${unfinished.map(({ summary }) => summary).join('; ')}.`,
    `${deployAgain()} It carries on where it stopped.`,
  );
}
