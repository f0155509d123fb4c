import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { replaceMedia } from '../../media/replace-media';

export const handler = route(mediaRoutes.deleteSound, async ({ caller }) => {
  await replaceMedia(caller, 'sound', () => null);
  return { ok: true };
});
