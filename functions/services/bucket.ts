import {
  CopyObjectCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { config } from '../base/config';
import { lazy } from '../base/lazy';
import { givingUpAfter } from '../base/request-timeout';

// By default a presigned PUT would carry the checksum of an empty body.
export const s3 = lazy(
  () =>
    new S3Client({
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: givingUpAfter(12_000),
    }),
);

/** Each kept file has a key of its own. */
const NEVER_CHANGES = 'max-age=31536000, immutable';

function at(Key: string): { Bucket: string; Key: string } {
  return { Bucket: config.mediaBucket(), Key };
}

/** S3 refuses a body of another length or type than these. */
export function uploadUrl(
  key: string,
  ContentType: string,
  ContentLength: number,
): Promise<string> {
  return getSignedUrl(s3(), new PutObjectCommand({ ...at(key), ContentType, ContentLength }), {
    expiresIn: 900,
    signableHeaders: new Set(['content-type', 'content-length']),
  });
}

export function downloadUrl(key: string, expiresIn: number): Promise<string> {
  return getSignedUrl(s3(), new GetObjectCommand(at(key)), { expiresIn });
}

export interface StoredObject {
  key: string;
  size: number;
  etag: string | undefined;
}

export async function findObject(key: string): Promise<StoredObject | undefined> {
  try {
    const head = await s3().send(new HeadObjectCommand(at(key)));
    return { key, size: head.ContentLength ?? 0, etag: head.ETag };
  } catch (error) {
    // Without the right to list the bucket, S3 answers 403 for a key that is not there.
    const status = (error as { $metadata?: { httpStatusCode?: number } }).$metadata?.httpStatusCode;
    if (status === 404 || status === 403) return undefined;
    throw error;
  }
}

/** An upload's address can be used again, so this and `copyObject` insist on the same content. */
export async function readObject(
  object: StoredObject,
  start: number,
  end: number,
): Promise<Uint8Array> {
  const Range = `bytes=${Math.max(start, 0)}-${Math.min(end, object.size) - 1}`;
  const { Body } = await s3().send(
    new GetObjectCommand({ ...at(object.key), Range, IfMatch: object.etag }),
  );
  return (await Body?.transformToByteArray()) ?? new Uint8Array();
}

export async function copyObject(
  from: StoredObject,
  to: string,
  ContentType: string,
): Promise<void> {
  await s3().send(
    new CopyObjectCommand({
      ...at(to),
      CopySource: `${config.mediaBucket()}/${from.key}`,
      CopySourceIfMatch: from.etag,
      MetadataDirective: 'REPLACE',
      ContentType,
      CacheControl: NEVER_CHANGES,
    }),
  );
}

export async function putObject(
  key: string,
  Body: Uint8Array,
  ContentType: string,
  CacheControl = NEVER_CHANGES,
): Promise<void> {
  await s3().send(new PutObjectCommand({ ...at(key), Body, ContentType, CacheControl }));
}

export async function deleteObject(key: string): Promise<void> {
  await s3().send(new DeleteObjectCommand(at(key)));
}
