import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  DynamoDBDocumentClient,
  TransactWriteCommand,
  type TransactWriteCommandInput,
} from '@aws-sdk/lib-dynamodb';

const table = DynamoDBDocumentClient.from(new DynamoDBClient());

/** The least that a Lambda function can be and still make a transaction. */
export async function handler(event: TransactWriteCommandInput): Promise<object> {
  await table.send(new TransactWriteCommand(event));
  return { statusCode: 200 };
}
