import {
  CloudFormationClient,
  DescribeStackResourcesCommand,
  UpdateTerminationProtectionCommand,
} from '@aws-sdk/client-cloudformation';
import {
  DeleteTableCommand,
  DynamoDBClient,
  ResourceNotFoundException,
  UpdateTableCommand,
} from '@aws-sdk/client-dynamodb';
import {
  DeleteBucketCommand,
  DeleteObjectsCommand,
  ListObjectVersionsCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { stackName } from '../../aws/stage';
import type { DeployedStage } from '../deployed-stage';
import { Refusal } from '../refusal';
import { deleteStack } from './stacks';

export interface StageData {
  table: string;
  bucket: string;
}

/** The table and the bucket that the stage made. A restored table is not among them. */
export async function findData(stage: DeployedStage): Promise<StageData | undefined> {
  const StackName = stackName(stage.name, 'data');
  if (!(await stage.stacks()).some((stack) => stack.StackName === StackName)) return undefined;
  const { StackResources = [] } = await new CloudFormationClient({ region: stage.region }).send(
    new DescribeStackResourcesCommand({ StackName }),
  );
  const [table, bucket] = ['AWS::DynamoDB::Table', 'AWS::S3::Bucket'].map(
    (type) => StackResources.find(({ ResourceType }) => ResourceType === type)?.PhysicalResourceId,
  );
  return table && bucket ? { table, bucket } : undefined;
}

/** The bucket keeps versions, so each of them has to go, and each delete marker. */
async function emptyBucket(s3: S3Client, Bucket: string): Promise<void> {
  for (;;) {
    const page = await s3.send(new ListObjectVersionsCommand({ Bucket }));
    const listed = [...(page.Versions ?? []), ...(page.DeleteMarkers ?? [])];
    if (listed.length === 0) return;
    const Objects = listed.map(({ Key, VersionId }) => ({ Key, VersionId }));
    const { Errors: [kept] = [] } = await s3.send(
      new DeleteObjectsCommand({ Bucket, Delete: { Objects, Quiet: true } }),
    );
    if (kept) throw new Refusal(`S3 did not delete ${kept.Key} from ${Bucket}: ${kept.Message}`);
  }
}

async function deleteTable(region: string, TableName: string): Promise<void> {
  const client = new DynamoDBClient({ region });
  try {
    await client.send(new UpdateTableCommand({ TableName, DeletionProtectionEnabled: false }));
    await client.send(new DeleteTableCommand({ TableName }));
  } catch (error) {
    // An earlier run got this far.
    if (!(error instanceof ResourceNotFoundException)) throw error;
  }
}

/** The stack goes after the contents, since a run that was cut short finds their names in it. */
export async function deleteData(stage: DeployedStage, data: StageData): Promise<void> {
  const { region } = stage;
  const name = stackName(stage.name, 'data');
  const s3 = new S3Client({ region });
  console.log(`Deleting the table ${data.table} and the media in ${data.bucket}…`);
  await emptyBucket(s3, data.bucket);
  await deleteTable(region, data.table);
  await new CloudFormationClient({ region }).send(
    new UpdateTerminationProtectionCommand({ StackName: name, EnableTerminationProtection: false }),
  );
  await deleteStack({ name, region });
  await s3.send(new DeleteBucketCommand({ Bucket: data.bucket }));
}
