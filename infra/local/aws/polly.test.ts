import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PollyClient, SynthesizeSpeechCommand } from '@aws-sdk/client-polly';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { wavFile } from '#shared/wav';
import { useApp } from '../../../test/use-app';
import { dummyAccount } from '../environment';

const app = useApp();

async function say(input) {
  const endpoint = app.host.servicesUrl;
  const requestHandler = new NodeHttpHandler();
  const client = new PollyClient({ ...dummyAccount, endpoint, requestHandler, maxAttempts: 1 });
  const asked = { Text: 'Hello', VoiceId: 'Hans', OutputFormat: 'pcm', ...input };
  const reply = await client.send(new SynthesizeSpeechCommand(asked));
  return { billed: reply.RequestCharacters, pcm: await reply.AudioStream.transformToByteArray() };
}

test.each([
  [{ Text: 'a'.repeat(3_001) }, 'TextLengthExceededException'],
  [{ SampleRate: '22050' }, 'InvalidSampleRateException'],
  [{ VoiceId: 'Nobody' }, 'ValidationException'],
])('refuses as Polly does: %#', async (input, name) => {
  await expect(say(input)).rejects.toMatchObject({ name, $metadata: { httpStatusCode: 400 } });
});

test('throttles with status 400', async () => {
  app.host.polly.faults.fail(429);
  await expect(say({})).rejects.toMatchObject({
    name: 'ThrottlingException',
    $metadata: { httpStatusCode: 400 },
  });
});

test('hums without espeak-ng, and says so', async () => {
  app.host.polly.program = join(app.dataDir, 'missing');
  expect(await app.host.polly.describe()).toContain('espeak-ng is not installed');
  const { billed, pcm } = await say({});
  expect([billed, pcm.length]).toEqual([5, 11_200]);
});

test('hands espeak-ng the text on its input only, and resamples its answer', async () => {
  const program = (app.host.polly.program = join(app.dataDir, 'espeak-ng'));
  await writeFile(`${program}.wav`, wavFile(new Uint8Array(2 * 22_050), 22_050));
  const script = '#!/bin/sh\necho "$@" > "$0.args"\ncat > "$0.input"\ncat "$0.wav"\n';
  await writeFile(program, script, { mode: 0o755 });

  const Text = '--version $(echo hello); "quoted"';
  expect((await say({ Text })).pcm).toHaveLength(2 * 16_000);
  expect(await readFile(`${program}.args`, 'utf8')).toBe('-v de -b 1 --stdin --stdout\n');
  expect(await readFile(`${program}.input`, 'utf8')).toBe(`${Text}\n`);
});
