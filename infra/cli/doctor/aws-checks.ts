import { GetAccountSettingsCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { ListSubscriptionsByTopicCommand, SNSClient } from '@aws-sdk/client-sns';
import { GetQueueAttributesCommand, SQSClient } from '@aws-sdk/client-sqs';
import type { DeployedStage } from '../deployed-stage';
import { deployAgain, failure, ok, warning, type Finding } from './finding';

/** Each function that runs takes one from the quota, and a checkout holds it while Stripe answers. */
const CONCURRENCY_FOR_A_RUSH = 100;

export async function checkStacks(stage: DeployedStage): Promise<Finding> {
  const stacks = await stage.stacks();
  const unsettled = stacks
    .filter(({ StackStatus = '' }) => !/^(CREATE|UPDATE)_COMPLETE$/.test(StackStatus))
    .map(({ StackName, StackStatus }) => `${StackName} is ${StackStatus}`);
  if (unsettled.length === 0) return ok(`All ${stacks.length} are deployed.`);
  return failure(
    `${unsettled.join(', ')}.`,
    `Read the stack's events in the CloudFormation console, and wait for it to come to rest. ${deployAgain()}`,
  );
}

/** `whenHarmless` says how to tell that what the letters stand for was done some other way. */
export async function checkDeadLetters(
  { region }: DeployedStage,
  QueueUrl: string,
  whenHarmless: string,
): Promise<Finding> {
  const { Attributes } = await new SQSClient({ region }).send(
    new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['ApproximateNumberOfMessages'] }),
  );
  const count = Number(Attributes?.ApproximateNumberOfMessages);
  if (count === 0) return ok('None.');
  return failure(
    `${count} waiting.`,
    `${whenHarmless} Then empty the queue: aws sqs purge-queue --region ${region} --queue-url ${QueueUrl}`,
  );
}

export async function checkConcurrency({ region }: DeployedStage): Promise<Finding> {
  const { AccountLimit } = await new LambdaClient({ region }).send(new GetAccountSettingsCommand());
  const quota = AccountLimit?.UnreservedConcurrentExecutions ?? 0;
  if (quota >= CONCURRENCY_FOR_A_RUSH) return ok(`${quota} functions may run at once.`);
  return warning(
    `Only ${quota} functions may run at once, so a rush would be throttled.`,
    `Ask for more some days before the show: aws service-quotas request-service-quota-increase --region ${region} --service-code lambda --quota-code L-B99A9384 --desired-value 1000`,
  );
}

export async function checkAlarmMail(
  { region }: DeployedStage,
  TopicArn: string,
): Promise<Finding> {
  const { Subscriptions = [] } = await new SNSClient({ region }).send(
    new ListSubscriptionsByTopicCommand({ TopicArn }),
  );
  const confirmed = Subscriptions.some(({ SubscriptionArn }) =>
    SubscriptionArn?.startsWith('arn:'),
  );
  if (confirmed) return ok('The address is confirmed.');
  return warning(
    'No address is confirmed, so alarms reach nobody.',
    `Follow the link in the mail from AWS Notifications. For a new mail: aws sns subscribe --region ${region} --topic-arn ${TopicArn} --protocol email --notification-endpoint <address>`,
  );
}
