import { CloudFormationClient, DeleteStackCommand } from '@aws-sdk/client-cloudformation';
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { runMigrations } from '#functions/migrations/run';
import { applyFirstLocale, readFirstLocale } from '#functions/settings/first-locale';
import { ORIGIN_SECRET_PARAMETER, type Outputs } from '../../aws/outputs';
import { CLOUDFRONT_REGION, ORIGIN_SECRET_HASH, stackName, type Stage } from '../../aws/stage';
import { synthesize } from '../../aws/synthesize';
import { commandLine } from '../command-line';
import { bootstrapIfNeeded } from '../deploy/bootstrap';
import { deployStacks } from '../deploy/deploy-stacks';
import { preflight } from '../deploy/preflight';
import { prepareRestoredTable } from '../deploy/restored-table';
import { DeployedStage } from '../deployed-stage';
import { bulleted } from '../refusal';
import { modeOf, readDryRunSettings, readSettings, type Settings } from '../settings';
import { sha256 } from '../sha256';
import { registerWebhook, stripeClient, webhookUrl } from '../stripe-webhook';

export interface DeployOptions {
  output: string;
  dryRun?: boolean;
  switchMode?: boolean;
}

function stageOf(settings: Settings, restoredTable?: Stage['restoredTable']): Stage {
  const { DOMAIN: name, CERTIFICATE_ARN: certificateArn, HOSTED_ZONE_ID: hostedZoneId } = settings;
  return {
    name: settings.STAGE,
    region: settings.AWS_REGION,
    ownerEmail: settings.OWNER_EMAIL,
    stripeMode: modeOf(settings.STRIPE_SECRET_KEY),
    clerkPublishableKey: settings.CLERK_PUBLISHABLE_KEY,
    clerkJwtKey: settings.CLERK_JWT_KEY,
    domain: name ? { name, certificateArn, hostedZoneId } : undefined,
    firewall: settings.WAF,
    monthlyBudgetDollars: settings.MONTHLY_BUDGET_USD,
    restoredTable,
  };
}

async function dryRun(outDir: string): Promise<void> {
  const { settings, missing } = readDryRunSettings(process.env);
  const { RESTORED_TABLE_NAME: name, AWS_REGION: region } = settings;
  // Only the account knows the stream's true ARN.
  const streamArn = `arn:aws:dynamodb:${region}:000000000000:table/${name}/stream/2000-01-01T00:00:00.000`;

  console.log(`Building stage ${settings.STAGE}…`);
  const { stacks } = await synthesize(
    stageOf(settings, name ? { name, streamArn } : undefined),
    outDir,
  );
  const sizes = stacks.map(
    (stack) => `${stack.stackName}: ${Object.keys(stack.template.Resources).length} resources`,
  );
  console.log(bulleted(`Wrote ${stacks.length} stacks to ${outDir}. Nothing was deployed.`, sizes));
  if (missing.length > 0) {
    console.log(
      bulleted('Examples stood in for these settings, which a real deploy needs:', missing),
    );
  }
}

/** Returns the origin secret, which is made once so that CDN and functions never disagree. */
async function storeSecrets(stage: DeployedStage, settings: Settings): Promise<string> {
  const originSecret = (await stage.read('origin-secret')) ?? randomBytes(32).toString('hex');
  await stage.store('origin-secret', originSecret);
  await stage.store(ORIGIN_SECRET_HASH, sha256(originSecret));
  await stage.store('stripe-secret-key', settings.STRIPE_SECRET_KEY);
  await stage.store('clerk-secret-key', settings.CLERK_SECRET_KEY);
  return originSecret;
}

/** CDK leaves behind a stack that the app no longer has, and this one bills every month. */
async function removeFirewall(stage: DeployedStage): Promise<void> {
  const StackName = stackName(stage.name, 'firewall');
  const stacks = await stage.stacks(CLOUDFRONT_REGION);
  if (!stacks.some((stack) => stack.StackName === StackName)) return;
  console.log('Removing the firewall, as WAF is off…');
  const client = new CloudFormationClient({ region: CLOUDFRONT_REGION });
  await client.send(new DeleteStackCommand({ StackName }));
}

function printAddresses(settings: Settings, { AppUrl, CdnDomain }: Outputs<'gateway'>): void {
  console.log(`
Stage ${settings.STAGE} is deployed, with ${modeOf(settings.STRIPE_SECRET_KEY)} payments.

  App      ${AppUrl}
  Tips     ${AppUrl}/guest-donate
  Admin    ${AppUrl}/admin/dashboard
  Overlay  ${AppUrl}/overlay (sign in there to copy the address for OBS)
  Webhook  ${webhookUrl(AppUrl)}
`);
  const needsDns = settings.DOMAIN && !settings.HOSTED_ZONE_ID;
  console.log(
    bulleted('After a first deploy:', [
      ...(needsDns ? [`Add a CNAME record from ${settings.DOMAIN} to ${CdnDomain}.`] : []),
      `Sign up as ${settings.OWNER_EMAIL} to become the owner.`,
      'Confirm the mail from AWS Notifications, or no alarm will reach you.',
      `Run "${commandLine('doctor')}".`,
    ]),
  );
}

export async function deploy(options: DeployOptions): Promise<void> {
  const outDir = resolve(options.output);
  if (options.dryRun) return dryRun(outDir);

  const settings = readSettings(process.env);
  const stage = await DeployedStage.open(settings);
  const { clerkJwtKey } = await preflight(stage, settings, options.switchMode ?? false);
  const name = settings.RESTORED_TABLE_NAME;
  const restoredTable = name
    ? { name, streamArn: await prepareRestoredTable(stage.region, name) }
    : undefined;

  console.log(`Building ${stage}…`);
  const assembly = await synthesize({ ...stageOf(settings, restoredTable), clerkJwtKey }, outDir);
  await bootstrapIfNeeded(assembly, stage.accountId);

  console.log('Storing secrets…');
  const originSecret = await storeSecrets(stage, settings);

  console.log('Deploying…');
  await deployStacks(
    stage,
    outDir,
    `${stackName(stage.name, 'gateway')}:${ORIGIN_SECRET_PARAMETER}=${originSecret}`,
  );

  console.log('Registering the Stripe webhook…');
  const gateway = await stage.outputs('gateway');
  await registerWebhook(
    stripeClient(settings.STRIPE_SECRET_KEY),
    stage,
    webhookUrl(gateway.AppUrl),
  );
  if (!settings.WAF) await removeFirewall(stage);

  // Last, so that no function of the earlier release is still writing items in the old way.
  console.log('Bringing stored data up to date…');
  await stage.openTable();
  await runMigrations({ report: console.log });
  for (const note of await applyFirstLocale(readFirstLocale(process.env).wanted)) console.log(note);
  printAddresses(settings, gateway);
}
