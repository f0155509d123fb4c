import {
  CloudFormationClient,
  DeleteStackCommand,
  DescribeStacksCommand,
  waitUntilStackDeleteComplete,
} from '@aws-sdk/client-cloudformation';
import { CLOUDFRONT_REGION, stackName } from '../../aws/stage';
import type { DeployedStage } from '../deployed-stage';
import { Refusal } from '../refusal';

export interface StackAddress {
  name: string;
  region: string;
}

/** Each uses those after it, and CloudFormation deletes no stack whose exports are in use. */
const OWN_PARTS = ['site', 'routes-', 'triggers', 'gateway'];
const CLOUDFRONT_PARTS = ['firewall', 'certificate'];

/** CloudFront can take a quarter of an hour to let go of a distribution. */
const WAITING = { minDelay: 5, maxDelay: 15, maxWaitTime: 3_600 };

/** The stage's stacks but for its data, in the order in which they can be deleted. */
export async function appStacks(stage: DeployedStage): Promise<StackAddress[]> {
  async function inOrder(parts: string[], region: string): Promise<StackAddress[]> {
    const names = (await stage.stacks(region)).map(({ StackName = '' }) => StackName).sort();
    return parts.flatMap((part) =>
      names
        .filter((name) => name.startsWith(stackName(stage.name, part)))
        .map((name) => ({ name, region })),
    );
  }
  return [
    ...(await inOrder(OWN_PARTS, stage.region)),
    ...(await inOrder(CLOUDFRONT_PARTS, CLOUDFRONT_REGION)),
  ];
}

/** Returns once the stack has gone. */
export async function deleteStack({ name: StackName, region }: StackAddress): Promise<void> {
  console.log(`Deleting ${StackName}…`);
  const client = new CloudFormationClient({ region });
  await client.send(new DeleteStackCommand({ StackName }));
  try {
    await waitUntilStackDeleteComplete({ client, ...WAITING }, { StackName });
  } catch {
    const [stack] = (await client.send(new DescribeStacksCommand({ StackName }))).Stacks ?? [];
    throw new Refusal(
      `${StackName} is still there: ${stack?.StackStatusReason ?? stack?.StackStatus}\nIts events in the CloudFormation console say more. Mend that and run the same command again: it goes on from where it stopped.`,
    );
  }
}
