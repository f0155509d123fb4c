import type { StackEvent } from '@aws-sdk/client-cloudformation';
import { commandLine } from '../command-line';
import type { DeployedStage } from '../deployed-stage';
import { Refusal } from '../refusal';
import { runCdk } from './cdk';
import { failedResources, unprotectFailedDataStack } from './failed-stacks';

/** More at once would run into API Gateway's rate limit for changes. */
const STACKS_AT_ONCE = 3;

function needsVerifying({ ResourceStatusReason = '' }: StackEvent): boolean {
  return /must be verified before you can add new CloudFront/.test(ResourceStatusReason);
}

/**
 * An API takes one change at a time. CloudFormation can report a collision as an internal failure.
 * https://github.com/brefphp/bref/issues/868
 */
function collided({ ResourceType = '', ResourceStatusReason = '' }: StackEvent): boolean {
  return (
    ResourceType.startsWith('AWS::ApiGatewayV2::') &&
    /concurrent modification|internal failure/i.test(ResourceStatusReason)
  );
}

/** Deploys every stack of the assembly in `outDir`. `parameter` is as `runCdk` takes it. */
export async function deployStacks(
  stage: DeployedStage,
  outDir: string,
  parameter: string,
): Promise<void> {
  const deployAll = (atOnce: number): Promise<void> =>
    runCdk(
      outDir,
      ['deploy', '--all', '--require-approval=never', `--concurrency=${atOnce}`],
      parameter,
    );

  await unprotectFailedDataStack(stage);
  try {
    await deployAll(STACKS_AT_ONCE);
  } catch (error) {
    const failed = await failedResources(stage);
    if (failed.some(needsVerifying)) {
      throw new Refusal(
        `AWS does not yet let account ${stage.accountId} use CloudFront. Open an "Account and billing" case with AWS Support, quote the error above, and ask them to verify the account for CloudFront. Then run "${commandLine('deploy')}" again.`,
      );
    }
    if (!failed.some(collided)) throw error;
    console.log('Changes to the API collided. Trying once more, one stack at a time…');
    await deployAll(1);
  }
}
