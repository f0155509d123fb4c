import { CfnOutput, Stack, type App, type StackProps } from 'aws-cdk-lib';
import { stackName, type Stage } from '../stage';

/** One part of a stage. It names no account, so that synthesis needs none. */
export class StageStack extends Stack {
  constructor(app: App, stage: Stage, part: string, props: StackProps) {
    super(app, stackName(stage.name, part), {
      env: { region: stage.region },
      tags: { 'ovation:stage': stage.name },
      ...props,
    });
  }

  protected addOutputs(outputs: Record<string, string>): void {
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(this, name, { value });
  }
}
