import catalogUrls from 'virtual:catalog-urls/overlay';
import { followShow } from '../../language/follow-show';
import { knownLanguage } from '../../language/reader';
import { speaker } from '../../language/speak';
import { voice } from '../../language/voice';
import type { Server } from './server';

/** The audience sees the show's conventions, whatever those of the streaming machine. */
const speak = speaker(catalogUrls, (language) => language);

/** Makes the show's words part of reading its state, so that nothing plays before they are here. */
export function speaking(server: Server): Server {
  return {
    ...server,
    async readState() {
      const state = await server.readState();
      await speak(knownLanguage(state.locale.language) ?? 'en').catch((error: unknown) => {
        // Once on air, the language before is better than a picture that stands still.
        if (Object.keys(voice().messages).length === 0) throw error;
      });
      followShow(state.locale, state.starNames);
      return state;
    },
  };
}
