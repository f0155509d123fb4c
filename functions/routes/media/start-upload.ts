import { mediaRoutes } from '#shared/contracts/media';
import { mediaRules, uploadType } from '#shared/media';
import { badInput, Refusal } from '../../base/refusal';
import { route } from '../../http/route';
import { uploadUrl } from '../../services/bucket';
import { uploadSlot } from '../../store/entities/media';
import { overwrite } from '../../store/table';

export const handler = route(
  mediaRoutes.startUpload,
  async ({ body: { kind, fileName, mimeType, size } }) => {
    const type = uploadType(kind, fileName, mimeType);
    if (!type) throw badInput(mediaRules[kind].wrongType);
    if (size > mediaRules[kind].maxBytes)
      throw new Refusal(413, 'too_large', mediaRules[kind].tooLarge);

    const uploadId = crypto.randomUUID();
    await overwrite(uploadSlot(uploadId), { kind, fileName });
    return {
      uploadId,
      url: await uploadUrl(`uploads/${uploadId}`, type, size),
      headers: { 'content-type': type },
    };
  },
);
