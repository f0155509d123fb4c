import { setTimeout } from 'node:timers/promises';
import type { VoiceId } from '@aws-sdk/client-polly';
import { limits } from '#shared/limits';
import { wavFile } from '#shared/wav';
import { idFrom, now } from '../base/ids';
import { logFailure } from '../base/log';
import { conflict } from '../base/refusal';
import { downloadUrl, putObject } from '../services/bucket';
import { SPEECH_RATE_HZ, SPEECH_TIMEOUT_MS, synthesize, wasRefused } from '../services/polly';
import { push } from '../services/sockets';
import { recordingSlot, speechUseSlot, type Recording } from '../store/entities/sounds';
import { atomically } from '../store/transaction';
import { UNUSED } from './speech-use';

const POLL_MS = 150;
const MAX_BYTES = (limits.spokenMs / 1000) * SPEECH_RATE_HZ * 2;
/** A player may fetch the file in parts while it plays. */
const ADDRESS_SECONDS = limits.spokenMs / 1000 + 15;

/** How long each state is believed. */
const LASTS_MS: Record<Recording['state'], number> = {
  // Its maker has died by then.
  making: SPEECH_TIMEOUT_MS + 4_000,
  // The bucket drops the file after a day, and the table may keep its record longer.
  ready: 23 * 60 * 60_000,
  // The other sources that ask for this alert do not each try again, but a replay does.
  failed: 5_000,
};

export interface Script {
  giftId: string;
  text: string;
  voiceId: VoiceId;
  /** What its length counts toward, and that period's cap. */
  period: string;
  showLength: number;
}

/** A gift has one file at most, so that erasing the gift can find it. */
export function speechKey(giftId: string): string {
  return `speech/${giftId}`;
}

const fingerprintOf = ({ voiceId, text }: Script): string => idFrom(voiceId, text);
const lengthOf = ({ text }: Script): number => [...text].length;

/** Takes the job and counts its cost in one transaction, unless it is done or in hand. */
function claim(script: Script): Promise<Recording['state'] | 'claimed' | 'capped'> {
  const [slot, useSlot] = [recordingSlot(script.giftId), speechUseSlot(script.period)];
  const fingerprint = fingerprintOf(script);
  return atomically(async (tx) => {
    const [known, use = UNUSED] = await tx.readAll([slot, useSlot]);
    const stands = known && Date.now() - Date.parse(known.at) < LASTS_MS[known.state];
    // Other words wait their turn, or they might be overwritten by those from before a new mask.
    if (stands && (known.state === 'making' || known.fingerprint === fingerprint))
      return known.state;

    const usedLength = use.usedLength + lengthOf(script);
    if (usedLength > script.showLength) {
      if (use.problem !== 'cap') tx.save(useSlot, { ...use, problem: 'cap' });
      return 'capped';
    }
    tx.save(useSlot, { ...use, usedLength });
    tx.save(slot, { fingerprint, state: 'making', at: now() });
    return 'claimed';
  });
}

async function make(script: Script): Promise<'ready' | 'failed'> {
  let state: 'ready' | 'failed' = 'ready';
  let unbilled = 0;
  try {
    const samples = await synthesize(script.text, script.voiceId).catch((error: unknown) => {
      if (wasRefused(error)) unbilled = lengthOf(script);
      throw error;
    });
    const file = wavFile(samples.subarray(0, MAX_BYTES), SPEECH_RATE_HZ);
    await putObject(speechKey(script.giftId), file, 'audio/wav', 'private, no-store');
  } catch (error) {
    // Only its name: Polly's message may quote the text.
    logFailure('A message was not read aloud', new Error((error as Error).name));
    state = 'failed';
  }

  const [slot, useSlot] = [recordingSlot(script.giftId), speechUseSlot(script.period)];
  const problem = state === 'failed' ? 'failure' : null;
  await atomically(async (tx) => {
    const [, use = UNUSED] = await tx.readAll([slot, useSlot]);
    tx.save(slot, { fingerprint: fingerprintOf(script), state, at: now() });
    if (unbilled > 0 || use.problem !== problem)
      tx.save(useSlot, { ...use, usedLength: use.usedLength - unbilled, problem });
  });
  return state;
}

/** A short-lived address of the script, read aloud. Of all who ask at once, only one calls Polly. */
export async function recordOnce(script: Script): Promise<string> {
  let state = await claim(script);
  while (state === 'making') state = await setTimeout(POLL_MS).then(() => claim(script));
  if (state === 'claimed') state = await make(script);
  if (state === 'ready') return downloadUrl(speechKey(script.giftId), ADDRESS_SECONDS);

  await push({ type: 'monitor_updated', part: 'air' });
  throw state === 'capped'
    ? conflict('speech_cap', "This show's cap on speech is reached. Raise it to hear more.")
    : conflict('speech_failed', 'Amazon Polly did not read it. Try again in a few seconds.');
}
