import { soundRoutes } from '#shared/contracts/sounds';
import { route } from '../../http/route';
import { speakSample } from '../../speech/speak';

export const handler = route(soundRoutes.trySpeech, async ({ body }) => ({
  url: await speakSample(body.voice),
}));
