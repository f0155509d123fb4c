import type { VoiceId } from '@aws-sdk/client-polly';
import { LANGUAGES, type Language } from '#shared/languages';
import type { VoiceKind } from '#shared/speech';

type Voices = Record<VoiceKind, VoiceId> & { sample: string };

/** Standard voices: a quarter of the neural price, and ten times the calls a second. */
const voices: Record<Language, Voices> = {
  en: { female: 'Joanna', male: 'Matthew', sample: 'This is how messages will sound on air.' },
  de: { female: 'Vicki', male: 'Hans', sample: 'So klingen Nachrichten in der Sendung.' },
  es: { female: 'Lupe', male: 'Miguel', sample: 'Así sonarán los mensajes en directo.' },
  fr: {
    female: 'Lea',
    male: 'Mathieu',
    sample: 'Voici comment les messages seront lus en direct.',
  },
  pt: { female: 'Camila', male: 'Ricardo', sample: 'É assim que as mensagens vão soar ao vivo.' },
  ja: { female: 'Mizuki', male: 'Takumi', sample: 'メッセージはこのように読み上げられます。' },
};

export function voicesFor(language: string): Voices {
  return voices[LANGUAGES.find((known) => known === language) ?? 'en'];
}
