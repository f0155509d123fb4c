import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { assertActive } from '../../media/media';
import { replaceMedia } from '../../media/replace-media';

export const handler = route(mediaRoutes.deleteVideo, async ({ caller, params }) => {
  await replaceMedia(caller, 'video', (present) => {
    assertActive('video', present, params.id);
    return null;
  });
  return { ok: true };
});
