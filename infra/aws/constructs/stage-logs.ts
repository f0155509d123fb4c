import { RemovalPolicy } from 'aws-cdk-lib';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { stagePath, type Stage } from '../stage';

export const logKeeping = {
  retention: RetentionDays.ONE_MONTH,
  removalPolicy: RemovalPolicy.DESTROY,
};

/** A log group under the stage's prefix, by which one Logs Insights query finds them all. */
export function stageLogs(scope: Construct, stage: Stage, name: string): LogGroup {
  return new LogGroup(scope, 'Logs', {
    logGroupName: `${stagePath(stage.name)}/${name}`,
    ...logKeeping,
  });
}
