import { mediaRules, uploadType, type MediaKind } from '#shared/media';
import { ApiError } from '../../base/api-error';
import { api } from '../../api/client';
import { shrinkImage } from './shrink-image';

type OnProgress = (fraction: number) => void;

// fetch reports no upload progress.
function put(
  target: { url: string; headers: Record<string, string> },
  file: File,
  onProgress?: OnProgress,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('PUT', target.url);
    for (const [name, value] of Object.entries(target.headers)) {
      // The browser sets the length itself, and logs an error if a script tries.
      if (name.toLowerCase() !== 'content-length') request.setRequestHeader(name, value);
    }
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = () => {
      if (request.status >= 200 && request.status < 300) resolve();
      else reject(new ApiError('The upload did not finish. Please try again.', 0, 'upload_failed'));
    };
    request.send(file);
  });
}

/** Checks a file, sends it straight to storage and returns its `uploadId`. Throws an ApiError. */
export async function uploadFile(
  kind: MediaKind,
  file: File,
  onProgress?: OnProgress,
): Promise<string> {
  const rule = mediaRules[kind];
  const mimeType = uploadType(kind, file.name, file.type);
  if (!mimeType) throw new ApiError(rule.wrongType, 400, 'wrong_type');
  if (file.size > rule.maxBytes) throw new ApiError(rule.tooLarge, 413, 'too_large');
  if (file.size === 0) throw new ApiError('That file is empty.', 400, 'empty_file');

  const sent = kind === 'image' ? await shrinkImage(file) : file;
  const { uploadId, ...target } = await api('POST /api/uploads', {
    body: {
      kind,
      fileName: file.name,
      mimeType: sent === file ? mimeType : sent.type,
      size: sent.size,
    },
  });
  await put(target, sent, onProgress);
  return uploadId;
}
