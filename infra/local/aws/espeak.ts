import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { WAV_HEADER_BYTES } from '#shared/wav';

const run = promisify(execFile);
const LIMITS = { encoding: 'buffer', timeout: 10_000, maxBuffer: 64 * 1024 * 1024 } as const;
const RATE_OFFSET = 24;

function pcmOf(length: number, sampleAt: (index: number) => number): Buffer {
  const pcm = Buffer.alloc(length * 2);
  for (let index = 0; index < length; index++)
    pcm.writeInt16LE(Math.round(sampleAt(index)), index * 2);
  return pcm;
}

export function isInstalled(program: string): Promise<boolean> {
  return run(program, ['--version'], LIMITS).then(
    () => true,
    () => false,
  );
}

/** The text goes in on standard input, where neither a shell nor the options' parser meets it. */
export async function speak(
  program: string,
  voice: string,
  text: string,
  rateHz: number,
): Promise<Buffer> {
  const running = run(program, ['-v', voice, '-b', '1', '--stdin', '--stdout'], LIMITS);
  // If it exits before it has read all, its exit code tells more than the broken pipe.
  running.child.stdin?.on('error', () => undefined).end(`${text}\n`);
  const wav = (await running).stdout;
  if (wav.length <= WAV_HEADER_BYTES) return Buffer.alloc(0);

  const count = Math.floor((wav.length - WAV_HEADER_BYTES) / 2);
  const step = wav.readUInt32LE(RATE_OFFSET) / rateHz;
  const at = (index: number): number =>
    wav.readInt16LE(WAV_HEADER_BYTES + 2 * Math.min(index, count - 1));
  return pcmOf(Math.floor(count / step), (index) => {
    const [before, share] = [Math.floor(index * step), (index * step) % 1];
    return at(before) * (1 - share) + at(before + 1) * share;
  });
}

const HUM = { hz: 220, syllablesPerSecond: 4, secondsPerCharacter: 0.07, level: 6_000 };

/** In place of a voice: a pulsing tone, about as long as the text would take to say. */
export function hum(text: string, rateHz: number): Buffer {
  return pcmOf(Math.round(text.length * HUM.secondsPerCharacter * rateHz), (index) => {
    const turn = (Math.PI * index) / rateHz;
    return HUM.level * Math.sin(turn * HUM.syllablesPerSecond) ** 2 * Math.sin(2 * turn * HUM.hz);
  });
}
