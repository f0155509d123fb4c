import { PollyClient, SynthesizeSpeechCommand, type VoiceId } from '@aws-sdk/client-polly';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { lazy } from '../base/lazy';

export const SPEECH_RATE_HZ = 16_000;
/** By then the alert is over. */
export const SPEECH_TIMEOUT_MS = 6_000;

// The client's default, HTTP/2, is for Polly's two-way streams. A single call needs none of it.
const polly = lazy(() => new PollyClient({ requestHandler: new NodeHttpHandler() }));

/** Mono, signed 16-bit samples. The text is plain: markup in it is read out, not obeyed. */
export async function synthesize(Text: string, VoiceId: VoiceId): Promise<Uint8Array> {
  const command = new SynthesizeSpeechCommand({
    Text,
    TextType: 'text',
    VoiceId,
    Engine: 'standard',
    OutputFormat: 'pcm',
    SampleRate: String(SPEECH_RATE_HZ),
  });
  const abortSignal = AbortSignal.timeout(SPEECH_TIMEOUT_MS);
  const { AudioStream } = await polly().send(command, { abortSignal });
  if (!AudioStream) throw new Error('Polly sent no audio.');
  return AudioStream.transformToByteArray();
}

/** Polly answered with a refusal, which it does not bill. After a timeout there is no telling. */
export function wasRefused(error: unknown): boolean {
  return (error as { $fault?: string }).$fault !== undefined;
}
