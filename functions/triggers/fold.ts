import type { DynamoDBBatchResponse, DynamoDBStreamEvent } from 'aws-lambda';
import { foldInTurn } from '../fold/take-turns';
import { foldSteps } from '../fold/steps';
import { logFailure } from '../base/log';
import { wakeWebhooks } from '../services/bus';
import { EVENT_PREFIX } from '../store/entities/outbox';
import { isBusy } from '../store/table';

export async function handler({ Records }: DynamoDBStreamEvent): Promise<DynamoDBBatchResponse> {
  const inserted = Records.map(({ dynamodb }) => ({
    pk: dynamodb?.Keys?.pk?.S ?? '',
    sk: dynamodb?.Keys?.sk?.S ?? '',
  }));
  // The stream has one reader, so this one passes on the outbox's news.
  const keys = inserted.filter(({ sk }) => !sk.startsWith(EVENT_PREFIX));
  const waking = keys.length < inserted.length && wakeWebhooks();
  try {
    if (keys.length > 0) await foldInTurn(keys, foldSteps());
    return { batchItemFailures: [] };
  } catch (error) {
    logFailure('A batch was not folded', error, { harm: 'alerts-delayed' });
    // Lambda halves a batch that throws, until the entry at fault stands alone.
    if (!isBusy(error)) throw error;
    // The whole batch comes again, and what was folded of it is passed over.
    return { batchItemFailures: [{ itemIdentifier: Records[0]?.dynamodb?.SequenceNumber ?? '' }] };
  } finally {
    await waking;
  }
}
