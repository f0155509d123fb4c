import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { replaceMedia } from '../../show/replace-media';

export const handler = route(mediaRoutes.deleteSound, async ({ caller }) => {
  await replaceMedia(caller, 'sound', () => null);
  return { ok: true };
});
