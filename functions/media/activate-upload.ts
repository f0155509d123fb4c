import type { Media } from '#shared/contracts/media';
import { now } from '../base/ids';
import type { AlertMediaKind } from '../store/entities/media';
import type { UserProfile } from '../store/entities/users';
import { keepUpload } from './check-upload';
import { toMedia } from './media';
import { replaceMedia } from './replace-media';

export async function activateUpload(
  admin: UserProfile,
  kind: AlertMediaKind,
  { uploadId, name, description = '' }: { uploadId: string; name?: string; description?: string },
): Promise<Media> {
  const file = await keepUpload(kind, uploadId);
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
