import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Upload } from '@aws-sdk/lib-storage';
import { stringify } from 'csv-stringify';
import { config } from '../base/config';
import { s3 } from '../services/bucket';
import { exportKey } from '../store/entities/jobs';
import { spreadsheetCsv } from './csv';

/** Streams rows to a job's CSV file in S3, and returns how many there were. */
export async function writeJobFile(
  jobId: string,
  fileName: string,
  header: string[],
  rows: AsyncIterable<unknown[]> | unknown[][],
): Promise<number> {
  let count = 0;
  async function* lines(): AsyncGenerator<unknown[]> {
    yield header;
    for await (const row of rows) {
      count++;
      yield row;
    }
  }

  const Body = new PassThrough();
  const upload = new Upload({
    client: s3(),
    queueSize: 1,
    params: {
      Bucket: config.mediaBucket(),
      Key: exportKey(jobId),
      Body,
      ContentType: 'text/csv; charset=utf-8',
      ContentDisposition: `attachment; filename="${fileName}"`,
    },
  });
  await Promise.all([pipeline(lines, stringify(spreadsheetCsv), Body), upload.done()]);
  return count;
}
