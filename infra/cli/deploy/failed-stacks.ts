import {
  CloudFormationClient,
  paginateDescribeStackEvents,
  UpdateTerminationProtectionCommand,
  type StackEvent,
} from '@aws-sdk/client-cloudformation';
import { stackName } from '../../aws/stage';
import type { DeployedStage } from '../deployed-stage';

/**
 * CDK protects the data stack before creating it, and so cannot delete it to try again when that
 * first creation failed. A stack in one of these states has never been in use.
 */
export async function unprotectFailedDataStack(stage: DeployedStage): Promise<void> {
  const StackName = stackName(stage.name, 'data');
  const stack = (await stage.stacks()).find((each) => each.StackName === StackName);
  if (!/^ROLLBACK_(COMPLETE|FAILED)$/.test(stack?.StackStatus ?? '')) return;
  console.log(`Letting CDK replace ${StackName}, which was never created…`);
  await new CloudFormationClient({ region: stage.region }).send(
    new UpdateTerminationProtectionCommand({ StackName, EnableTerminationProtection: false }),
  );
}

/** The resources that failed in the latest change of each stack that was rolled back. */
export async function failedResources(stage: DeployedStage): Promise<StackEvent[]> {
  const client = new CloudFormationClient({ region: stage.region });
  const failed: StackEvent[] = [];
  for (const { StackName, StackStatus = '' } of await stage.stacks()) {
    if (!/ROLLBACK|FAILED/.test(StackStatus)) continue;
    // Newest first, back to the event with which the change began.
    for await (const page of paginateDescribeStackEvents({ client }, { StackName })) {
      const events = page.StackEvents ?? [];
      const start = events.findIndex((event) => event.ResourceStatusReason === 'User Initiated');
      const latest = start < 0 ? events : events.slice(0, start);
      failed.push(...latest.filter((event) => event.ResourceStatus?.endsWith('_FAILED')));
      if (start >= 0) break;
    }
  }
  return failed;
}
