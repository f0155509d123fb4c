import { readFirstLocale } from '#functions/settings/first-locale';
import { defaultLocale } from '#shared/defaults';
import { stackName } from '../../aws/stage';
import { clerkKeyToDeploy } from '../clerk-keys';
import type { DeployedStage } from '../deployed-stage';
import { Refusal } from '../refusal';
import { modeOf, type Settings } from '../settings';
import { stripeKeyProblem } from '../stripe-webhook';
import { checkoutProblem } from '../trial-checkout';

async function stripeProblem({ STRIPE_SECRET_KEY, DOMAIN }: Settings): Promise<string | undefined> {
  // With no domain the app's address is not known yet. Nobody returns from the trial anyway.
  const appUrl = `https://${DOMAIN ?? 'example.com'}`;
  const { currency = defaultLocale.currency } = readFirstLocale(process.env).wanted;
  return (
    (await stripeKeyProblem(STRIPE_SECRET_KEY)) ??
    checkoutProblem(STRIPE_SECRET_KEY, appUrl, currency)
  );
}

async function modeProblem(stage: DeployedStage, settings: Settings): Promise<string | undefined> {
  const storedKey = await stage.read('stripe-secret-key');
  const wanted = modeOf(settings.STRIPE_SECRET_KEY);
  if (!storedKey || modeOf(storedKey) === wanted) return undefined;
  return `Stage ${stage.name} takes ${modeOf(storedKey)} payments, and STRIPE_SECRET_KEY is a ${wanted} key. Stars bought with test cards would mix with real ones. Deploy under another STAGE, or pass --switch-mode.`;
}

/** Leaving the setting out by accident would put the app back on the table that was given up. */
async function tableProblem(stage: DeployedStage, settings: Settings): Promise<string | undefined> {
  const inUse = (await stage.findOutputs('triggers'))?.TableName;
  const isOwn = !inUse || inUse.startsWith(`${stackName(stage.name, 'data')}-Table`);
  if (isOwn || settings.RESTORED_TABLE_NAME) return undefined;
  return `Stage ${stage.name} runs on the restored table ${inUse}. Set RESTORED_TABLE_NAME to it, or to the table that it should use now.`;
}

/**
 * Finds, before anything is changed, the problems that only the services can show.
 * Returns what the deploy needs of their answers.
 */
export async function preflight(
  stage: DeployedStage,
  settings: Settings,
  maySwitchMode: boolean,
): Promise<{ clerkJwtKey?: string }> {
  const clerkJwtKey = clerkKeyToDeploy(settings);
  const findings = await Promise.all([
    stripeProblem(settings),
    clerkJwtKey.then(
      () => undefined,
      (error: Error) => error.message,
    ),
    maySwitchMode ? undefined : modeProblem(stage, settings),
    tableProblem(stage, settings),
  ]);
  const problems = findings.filter((problem) => problem !== undefined);
  if (problems.length > 0) throw Refusal.listing('Nothing was deployed:', problems);
  return { clerkJwtKey: await clerkJwtKey };
}
