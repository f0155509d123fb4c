import { soundRoutes } from '#shared/contracts/sounds';
import { route } from '../../http/route';
import { setFont } from '../../media/set-font';

export const handler = route(soundRoutes.saveFont, async ({ caller, body }) => ({
  font: await setFont(caller, body.uploadId),
}));
