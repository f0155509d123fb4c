import type { Media } from '#shared/contracts/media';
import { now } from '../base/ids';
import { copyObject } from '../services/bucket';
import type { AlertMediaKind } from '../store/entities/media';
import type { UserProfile } from '../store/entities/users';
import { checkUpload } from './check-upload';
import { mediaKey, toMedia } from './media';
import { replaceMedia } from './replace-media';

export async function activateUpload(
  admin: UserProfile,
  kind: AlertMediaKind,
  { uploadId, name, description = '' }: { uploadId: string; name?: string; description?: string },
): Promise<Media> {
  const { object, file } = await checkUpload(kind, uploadId);
  await copyObject(object, mediaKey(kind, uploadId), file.mimeType);
  const stored = {
    ...file,
    id: uploadId,
    name: name || file.fileName,
    description,
    uploadedAt: now(),
  };
  await replaceMedia(admin, kind, () => stored);
  return toMedia(kind, stored);
}
