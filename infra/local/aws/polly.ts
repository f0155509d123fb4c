import type { IncomingMessage } from 'node:http';
import type { SynthesizeSpeechInput } from '@aws-sdk/client-polly';
import { Faults } from '../faults';
import { json, readBody, type Reply } from '../http';
import { hum, isInstalled, speak } from './espeak';

export const SPEECH_PATH = '/v1/speech';

/** https://docs.aws.amazon.com/polly/latest/dg/limits.html */
const MAX_BILLED_CHARACTERS = 3_000;
const PCM_RATES = ['8000', '16000'];
const PROGRAM = 'espeak-ng';

/** The voices that the app uses, each with the nearest that espeak-ng has. */
const espeakVoices = new Map(
  Object.entries({
    Joanna: 'en-us+f3',
    Matthew: 'en-us',
    Vicki: 'de+f3',
    Hans: 'de',
    Lupe: 'es-419+f3',
    Miguel: 'es-419',
    Lea: 'fr+f3',
    Mathieu: 'fr',
    Camila: 'pt-br+f3',
    Ricardo: 'pt-br',
    Mizuki: 'ja+f3',
    Takumi: 'ja',
  }),
);

function failure(status: number, type: string, message: string): Reply {
  return json(status, { message }, { 'x-amzn-errortype': type });
}

const invalid = (message: string): Reply => failure(400, 'ValidationException', message);

function refuse(status: number): Reply {
  return status === 429
    ? failure(400, 'ThrottlingException', 'Rate exceeded')
    : failure(500, 'ServiceFailureException', 'An unknown condition has caused a service failure.');
}

/** Polly's SynthesizeSpeech, for plain text as PCM in a standard voice. */
export class Polly {
  readonly faults = new Faults();
  /** The last requests that were billed, oldest first. */
  readonly spoken: { text: string; voiceId: string }[] = [];
  program = PROGRAM;

  /** For the host's greeting. */
  async describe(): Promise<string> {
    return (await isInstalled(this.program))
      ? 'local stand-in, in the voices of espeak-ng'
      : 'local stand-in; espeak-ng is not installed, so a hum plays in place of words';
  }

  clear(): void {
    this.faults.clear();
    this.faults.calls.clear();
    this.spoken.length = 0;
    this.program = PROGRAM;
  }

  async answer(request: IncomingMessage): Promise<Reply | undefined> {
    const input = JSON.parse((await readBody(request)).toString()) as SynthesizeSpeechInput;
    return this.faults.apply(request, `POST ${SPEECH_PATH}`, () => this.synthesize(input), refuse);
  }

  private async synthesize(input: SynthesizeSpeechInput): Promise<Reply> {
    const { Text: text, VoiceId: voiceId = '', OutputFormat, SampleRate = '16000' } = input;
    const { Engine = 'standard', TextType = 'text' } = input;
    const voice = espeakVoices.get(voiceId);
    if (typeof text !== 'string') return invalid("Value null at 'text' must not be null.");
    if (!voice) return invalid(`The local host has no stand-in for the voice ${voiceId}.`);
    if (OutputFormat !== 'pcm' || TextType !== 'text' || Engine !== 'standard')
      return invalid('The local host stands in only for plain text as PCM in a standard voice.');
    if (!PCM_RATES.includes(SampleRate))
      return failure(400, 'InvalidSampleRateException', 'The specified sample rate is not valid.');
    const billed = [...text].length;
    if (billed > MAX_BILLED_CHARACTERS)
      return failure(400, 'TextLengthExceededException', 'Maximum text length has been exceeded');

    this.spoken.push({ text, voiceId });
    this.spoken.splice(0, this.spoken.length - 100);
    const rateHz = Number(SampleRate);
    const body = await speak(this.program, voice, text, rateHz).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      return hum(text, rateHz);
    });
    const headers = { 'content-type': 'audio/pcm', 'x-amzn-requestcharacters': String(billed) };
    return { status: 200, headers, body };
  }
}
