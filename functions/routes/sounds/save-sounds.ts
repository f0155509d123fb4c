import { soundRoutes } from '#shared/contracts/sounds';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../settings/change-setting';
import { soundsSlot } from '../../store/entities/sounds';

export const handler = route(soundRoutes.saveSounds, async ({ caller, body }) => {
  const summary = body.speech ? 'Changed how messages are read aloud' : 'Switched the chime';
  const sounds = await changeSetting(caller, soundsSlot(), summary, (before) => ({
    ...before,
    ...body,
    chimeChosen: before.chimeChosen || body.chime !== undefined,
    speech: { ...before.speech, ...body.speech },
  }));
  await announce({ topic: 'overlay' });
  return sounds;
});
