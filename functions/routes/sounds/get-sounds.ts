import { soundRoutes } from '#shared/contracts/sounds';
import { route } from '../../http/route';
import { describeTiers } from '../../media/tier-media';
import { readSpeechUse } from '../../speech/speech-use';
import { designSlot } from '../../store/entities/overlay';
import { lineupSlot } from '../../store/entities/shows';
import { soundsSlot } from '../../store/entities/sounds';
import { readAll } from '../../store/table';

export const handler = route(soundRoutes.getSounds, async () => {
  const [sounds, design, lineup] = await readAll([soundsSlot(), designSlot(), lineupSlot()]);
  return {
    ...sounds,
    tiers: await describeTiers(design.tiers, sounds),
    speechUse: await readSpeechUse(sounds.speech, lineup),
  };
});
