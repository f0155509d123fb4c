import { tableDefinition } from '#functions/store/definition';
import {
  DynamoDB,
  ResourceNotFoundException,
  waitUntilTableExists,
  type TableDescription,
  type UpdateTableInput,
} from '@aws-sdk/client-dynamodb';
import { Refusal } from '../refusal';

async function describe(client: DynamoDB, TableName: string): Promise<TableDescription> {
  try {
    return (await client.describeTable({ TableName })).Table ?? {};
  } catch (error) {
    if (!(error instanceof ResourceNotFoundException)) throw error;
    throw new Refusal(
      `RESTORED_TABLE_NAME is ${TableName}, but the stage's region has no such table.`,
    );
  }
}

function refuseUnfit(table: TableDescription): void {
  if (table.TableStatus === 'CREATING') {
    throw new Refusal(`${table.TableName} is still being restored. Deploy once it is active.`);
  }
  const present = table.GlobalSecondaryIndexes?.map((index) => index.IndexName) ?? [];
  const lacking = Object.keys(tableDefinition.indexes).filter((name) => !present.includes(name));
  if (lacking.length > 0) {
    throw new Refusal(
      `${table.TableName} lacks the index ${lacking.join(' and ')}. Restore it again with all of its indexes.`,
    );
  }
}

/**
 * A restore copies items and indexes, but not the stream, expiry, backups or deletion protection.
 * Turns on whichever is off, and returns the stream's ARN.
 */
export async function prepareRestoredTable(region: string, TableName: string): Promise<string> {
  const client = new DynamoDB({ region });
  const table = await describe(client, TableName);
  refuseUnfit(table);

  const update = async (change: Omit<UpdateTableInput, 'TableName'>) => {
    await client.updateTable({ TableName, ...change });
    await waitUntilTableExists({ client, maxWaitTime: 600 }, { TableName });
  };
  if (!table.StreamSpecification?.StreamEnabled) {
    await update({ StreamSpecification: { StreamEnabled: true, StreamViewType: 'NEW_IMAGE' } });
  }
  if (!table.DeletionProtectionEnabled) await update({ DeletionProtectionEnabled: true });

  const { TimeToLiveDescription } = await client.describeTimeToLive({ TableName });
  if (TimeToLiveDescription?.TimeToLiveStatus === 'DISABLED') {
    await client.updateTimeToLive({
      TableName,
      TimeToLiveSpecification: { Enabled: true, AttributeName: tableDefinition.timeToLive },
    });
  }
  await client.updateContinuousBackups({
    TableName,
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
  });

  const { LatestStreamArn } = await describe(client, TableName);
  if (!LatestStreamArn)
    throw new Refusal(`${TableName} has no stream yet. Deploy again in a minute.`);
  return LatestStreamArn;
}
