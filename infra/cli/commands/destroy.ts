import { text } from '@clack/prompts';
import Stripe from 'stripe';
import { foldHeadSlot } from '#functions/store/entities/fold-head';
import { lineupSlot } from '#functions/store/entities/shows';
import { readAll } from '#functions/store/table';
import { commandLine } from '../command-line';
import { DeployedStage } from '../deployed-stage';
import { deleteData, findData, type StageData } from '../destroy/data';
import { appStacks, deleteStack } from '../destroy/stacks';
import { bulleted, Refusal } from '../refusal';
import { readStageAddress } from '../settings';
import { removeWebhook, stripeClient } from '../stripe-webhook';
import { answerTo, type Terminal } from '../terminal';

export interface DestroyOptions {
  /** The stage's name, in place of typing it. */
  confirm?: string;
  /** The table's name. */
  deleteData?: string;
}

const NOTHING = 'Nothing was removed.';

/** Who would be left in the lurch. */
async function looseEnds(stage: DeployedStage): Promise<string[]> {
  if (!(await stage.findOutputs('triggers'))) return [];
  await stage.openTable();
  const [{ books }, { show }] = await readAll([foldHeadSlot(), lineupSlot()]);
  return [
    ...(show ? ['A show is live.'] : []),
    ...(books.walletStars > 0 ? [`Viewers' wallets hold ${books.walletStars} unspent stars.`] : []),
  ];
}

async function confirmName(
  name: string,
  given: string | undefined,
  terminal: Terminal,
): Promise<void> {
  if (given === undefined && !terminal.input.isTTY)
    throw new Refusal(`${NOTHING} In a script, pass --confirm ${name}.`);
  const message = `Type ${name} to go ahead`;
  const typed = given ?? (await answerTo(text({ ...terminal, message }), NOTHING));
  if (typed.trim().toLowerCase() !== name) throw new Refusal(`${NOTHING} The stage is ${name}.`);
}

/** A key that was revoked first must not keep the rest from going. */
async function unhookStripe(stage: DeployedStage): Promise<void> {
  const secretKey = await stage.read('stripe-secret-key');
  if (!secretKey) return;
  console.log('Deleting the Stripe webhook…');
  await removeWebhook(stripeClient(secretKey), stage).catch((error: unknown) => {
    if (!(error instanceof Stripe.errors.StripeAuthenticationError)) throw error;
    console.log(
      `Stripe no longer takes the stage's key. In Stripe's dashboard, delete the webhook "Ovation, stage ${stage.name}" yourself.`,
    );
  });
}

function keptData(stage: DeployedStage, { table, bucket }: StageData): string {
  return `The table ${table} and the media in ${bucket} are kept, and a new deploy of this stage uses them. To delete them for good:
  ${commandLine('destroy', { stage: stage.name, 'delete-data': table })}`;
}

/** Removes a stage. It is safe to repeat, and the secrets go last because the webhook needs them. */
export async function destroy(options: DestroyOptions, terminal: Terminal): Promise<void> {
  const stage = await DeployedStage.open(readStageAddress(process.env));
  const [stacks, parameters, data] = await Promise.all([
    appStacks(stage),
    stage.parameterNames(),
    findData(stage),
  ]);
  if (options.deleteData !== undefined && options.deleteData !== data?.table) {
    const own = data ? `Its table is ${data.table}.` : 'It has none.';
    throw new Refusal(`${NOTHING} ${options.deleteData} is not the table of ${stage}. ${own}`);
  }
  const doomed = options.deleteData ? data : undefined;
  const plan = [
    ...stacks.map(({ name }) => name),
    ...(parameters.length > 0 ? ['its Stripe webhook and its secrets'] : []),
    ...(doomed ? [`FOR GOOD: the table ${doomed.table} and the media in ${doomed.bucket}`] : []),
  ];

  if (plan.length === 0) console.log(`Found no app of ${stage}.`);
  else {
    console.log(bulleted(`This removes, of ${stage}:`, plan));
    for (const warning of await looseEnds(stage)) console.log(`Warning: ${warning}`);
    await confirmName(stage.name, options.confirm, terminal);
    await unhookStripe(stage);
    // One at a time, because an API takes one change at a time.
    for (const stack of stacks) await deleteStack(stack);
    await stage.deleteParameters();
    if (doomed) await deleteData(stage, doomed);
    console.log(`Removed ${stage}.`);
  }
  if (data && !doomed) console.log(keptData(stage, data));
  const restored = process.env.RESTORED_TABLE_NAME;
  if (restored) console.log(`The restored table ${restored} is kept. Delete it in AWS's console.`);
}
