import { isCancel } from '@clack/prompts';
import type { Readable, Writable } from 'node:stream';
import { Refusal } from './refusal';

/** Where questions are asked. */
export interface Terminal {
  input: Readable & { isTTY?: boolean };
  output: Writable;
}

/** A prompt's answer. If the user pressed Ctrl+C instead, the command stops and says `farewell`. */
export async function answerTo<T>(
  prompt: Promise<T>,
  farewell: string,
): Promise<Exclude<T, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw new Refusal(farewell);
  return answer as Exclude<T, symbol>;
}
