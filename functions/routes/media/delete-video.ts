import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { assertActive } from '../../show/media';
import { replaceMedia } from '../../show/replace-media';

export const handler = route(mediaRoutes.deleteVideo, async ({ caller, params }) => {
  await replaceMedia(caller, 'video', (present) => {
    assertActive('video', present, params.id);
    return null;
  });
  return { ok: true };
});
