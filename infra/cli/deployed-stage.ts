import type { SecretName } from '#functions/base/config';
import {
  CloudFormationClient,
  paginateDescribeStacks,
  type Stack,
} from '@aws-sdk/client-cloudformation';
import {
  DeleteParameterCommand,
  GetParameterCommand,
  paginateGetParametersByPath,
  ParameterNotFound,
  PutParameterCommand,
  SSMClient,
} from '@aws-sdk/client-ssm';
import { GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts';
import type { OutputPart, Outputs } from '../aws/outputs';
import { ORG_ID, ORIGIN_SECRET_HASH, stackName, stagePath } from '../aws/stage';
import { commandLine } from './command-line';
import { Refusal } from './refusal';
import type { StageAddress } from './settings';

type Parameter = SecretName | 'origin-secret' | typeof ORIGIN_SECRET_HASH;

export async function readParameter(region: string, path: string): Promise<string | undefined> {
  try {
    const command = new GetParameterCommand({ Name: path, WithDecryption: true });
    return (await new SSMClient({ region }).send(command)).Parameter?.Value;
  } catch (error) {
    if (error instanceof ParameterNotFound) return undefined;
    throw error;
  }
}

/** A stage's place in the AWS account that the caller's credentials belong to. It may be empty. */
export class DeployedStage {
  private constructor(
    readonly name: string,
    readonly region: string,
    readonly accountId: string,
  ) {}

  static async open({ STAGE, AWS_REGION }: StageAddress): Promise<DeployedStage> {
    try {
      const sts = new STSClient({ region: AWS_REGION });
      const { Account = '' } = await sts.send(new GetCallerIdentityCommand());
      return new DeployedStage(STAGE, AWS_REGION, Account);
    } catch (error) {
      throw new Refusal(
        `Could not sign in to AWS (${(error as Error).message}). Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`,
      );
    }
  }

  toString(): string {
    return `stage ${this.name} in account ${this.accountId}, ${this.region}`;
  }

  async stacks(region = this.region): Promise<Stack[]> {
    const stacks: Stack[] = [];
    const client = new CloudFormationClient({ region });
    for await (const page of paginateDescribeStacks({ client }, {}))
      stacks.push(...(page.Stacks ?? []));
    return stacks.filter((stack) => stack.StackName?.startsWith(stackName(this.name, '')));
  }

  async findOutputs<Part extends OutputPart>(part: Part): Promise<Outputs<Part> | undefined> {
    const stack = (await this.stacks()).find(
      ({ StackName }) => StackName === stackName(this.name, part),
    );
    const entries = stack?.Outputs?.map(({ OutputKey, OutputValue }) => [OutputKey, OutputValue]);
    return entries?.length ? Object.fromEntries(entries) : undefined;
  }

  async outputs<Part extends OutputPart>(part: Part): Promise<Outputs<Part>> {
    const outputs = await this.findOutputs(part);
    if (outputs) return outputs;
    throw new Refusal(
      `Found no finished deploy of ${this}. Check STAGE and AWS_REGION, or run "${commandLine('deploy')}".`,
    );
  }

  /** Points the app's own code, in this process, at the stage's table and bucket. */
  async openTable(): Promise<void> {
    const { TableName, MediaBucket } = await this.outputs('triggers');
    Object.assign(process.env, {
      ORG_ID,
      TABLE_NAME: TableName,
      MEDIA_BUCKET: MediaBucket,
      AWS_REGION: this.region,
    });
  }

  read(parameter: Parameter): Promise<string | undefined> {
    return readParameter(this.region, `${stagePath(this.name)}/${parameter}`);
  }

  async parameterNames(): Promise<string[]> {
    const names: string[] = [];
    const client = new SSMClient({ region: this.region });
    for await (const page of paginateGetParametersByPath(
      { client },
      { Path: stagePath(this.name) },
    ))
      names.push(...(page.Parameters ?? []).flatMap(({ Name }) => Name ?? []));
    return names;
  }

  async deleteParameters(): Promise<void> {
    const client = new SSMClient({ region: this.region });
    for (const Name of await this.parameterNames())
      await client.send(new DeleteParameterCommand({ Name }));
  }

  /** Writes only a change, since SSM keeps no more than 100 versions. */
  async store(parameter: Parameter, value: string): Promise<void> {
    if ((await this.read(parameter)) === value) return;
    await new SSMClient({ region: this.region }).send(
      new PutParameterCommand({
        Name: `${stagePath(this.name)}/${parameter}`,
        Value: value,
        // CloudFormation can read only a plain parameter.
        Type: parameter === ORIGIN_SECRET_HASH ? 'String' : 'SecureString',
        Overwrite: true,
      }),
    );
  }
}
