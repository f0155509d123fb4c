import { DeleteObjectCommand, ListObjectVersionsCommand } from '@aws-sdk/client-s3';
import { config } from '../base/config';
import { s3 } from './bucket';

/** The bucket is versioned, so a plain delete only hides a file. */
export interface Version {
  key: string;
  id: string | undefined;
}

/** Every version of every file under a prefix, also of files that were deleted or replaced. */
export async function* walkVersions(Prefix: string): AsyncGenerator<Version> {
  const Bucket = config.mediaBucket();
  let place: { KeyMarker?: string; VersionIdMarker?: string } = {};
  for (;;) {
    const page = await s3().send(new ListObjectVersionsCommand({ Bucket, Prefix, ...place }));
    for (const { Key = '', VersionId } of page.Versions ?? []) yield { key: Key, id: VersionId };
    if (!page.IsTruncated) return;
    place = { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker };
  }
}

export async function deleteVersion({ key, id }: Version): Promise<void> {
  const Bucket = config.mediaBucket();
  await s3().send(new DeleteObjectCommand({ Bucket, Key: key, VersionId: id }));
}
