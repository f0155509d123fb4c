import { commandLine } from '../command-line';
import { DeployedStage } from '../deployed-stage';
import { checkApp } from '../doctor/app-checks';
import {
  checkAlarmMail,
  checkConcurrency,
  checkDeadLetters,
  checkStacks,
} from '../doctor/aws-checks';
import { checkCheckout, checkRefusals } from '../doctor/checkout-checks';
import { checkClerkDomain, checkClerkKeys } from '../doctor/clerk-checks';
import { checkConnect } from '../doctor/connect-check';
import { checkCurrency } from '../doctor/currency-check';
import { deployAgain, failure, type Finding } from '../doctor/finding';
import { checkMigrations } from '../doctor/migration-check';
import { rehearsal } from '../doctor/rehearsal';
import { checkStripe, checkWebhook } from '../doctor/stripe-checks';
import { Refusal } from '../refusal';
import { readStageAddress } from '../settings';

const marks = { ok: 'ok  ', warning: 'WARN', failure: 'FAIL' };

const unanswered = (error: Error): Finding =>
  failure(`The check could not run: ${error.message}`, 'Check your connection and permissions.');

/** Checks what a show depends on. It leaves only an expired trial checkout, and one failure hides no other. */
export async function doctor({ rehearse }: { rehearse?: boolean }): Promise<void> {
  const stage = await DeployedStage.open(readStageAddress(process.env));
  const gateway = await stage.outputs('gateway');
  const triggers = await stage.outputs('triggers');
  if (rehearse && triggers.StripeMode === 'live') {
    throw new Refusal(
      `Stage ${stage.name} takes live payments, and a rehearsal plays an alert on its overlay. Rehearse on a stage with test keys.`,
    );
  }
  if (rehearse && !triggers.MediaBucket)
    throw new Refusal(`Stage ${stage.name} is of an earlier release. ${deployAgain()}`);
  await stage.openTable();
  const { steps, end } = rehearsal(gateway.AppUrl);
  const audit = `"${commandLine('audit', { stage: stage.name })}"`;

  const checks: Record<string, () => Promise<Finding>> = {
    Stacks: () => checkStacks(stage),
    App: () => checkApp(gateway),
    'Stripe key': () => checkStripe(stage, triggers.StripeMode),
    Checkout: () => checkCheckout(stage, gateway.AppUrl),
    Currency: () => checkCurrency(stage),
    "Stripe's refusals": () => checkRefusals(stage),
    'Stripe Connect': () => checkConnect(stage),
    'Clerk keys': () => checkClerkKeys(stage, gateway),
    'Clerk domain': () => checkClerkDomain(stage, gateway.AppUrl),
    Webhook: () => checkWebhook(stage, gateway.AppUrl),
    'Payment dead letters': () =>
      checkDeadLetters(
        stage,
        triggers.PaymentDeadLetters,
        "The sweep books these payments by itself. See that Stripe's latest payments are among the transactions.",
      ),
    'Gift dead letters': () =>
      checkDeadLetters(
        stage,
        triggers.FoldDeadLetters,
        `The sweep counts these gifts by itself. See that ${audit} finds no problem.`,
      ),
    'Stored data': () => checkMigrations(stage),
    'Lambda concurrency': () => checkConcurrency(stage),
    'Alarm mail': () => checkAlarmMail(stage, triggers.AlarmTopic),
    ...(rehearse && steps),
  };

  console.log(`Checking ${stage}.\n`);
  const levels: Finding['level'][] = [];
  for (const [subject, check] of Object.entries(checks)) {
    const finding = await check().catch(unanswered);
    levels.push(finding.level);
    console.log(`${marks[finding.level]}  ${subject}: ${finding.found}`);
    if (finding.level !== 'ok') console.log(`      ${finding.mend}`);
  }
  end();

  const failures = levels.filter((level) => level === 'failure').length;
  if (failures > 0)
    throw new Refusal(`\nNot ready: ${failures} of ${levels.length} checks failed.`);
  console.log(
    levels.includes('warning') ? '\nIt works, but read the warnings.' : '\nReady for a show.',
  );
}
