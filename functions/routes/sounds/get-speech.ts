import { soundRoutes } from '#shared/contracts/sounds';
import { route } from '../../http/route';
import { speakAlert } from '../../speech/speak';

export const handler = route(soundRoutes.getSpeech, async ({ params }) => ({
  url: await speakAlert(params.seq),
}));
