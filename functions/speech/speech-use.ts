import type { SpeechSettings, SpeechUse } from '#shared/contracts/sounds';
import { now } from '../base/ids';
import type { Lineup } from '../store/entities/shows';
import { speechUseSlot, type StoredSpeechUse } from '../store/entities/sounds';
import { read } from '../store/table';

export const UNUSED: StoredSpeechUse = { usedLength: 0, problem: null };

/** What the cap is counted over: the live show or, for rehearsals between shows, the UTC day. */
export function periodOf({ show }: Lineup): string {
  return show?.id ?? now().slice(0, 10);
}

export async function readSpeechUse(
  { showLength }: SpeechSettings,
  lineup: Lineup,
): Promise<SpeechUse> {
  return { ...((await read(speechUseSlot(periodOf(lineup)))) ?? UNUSED), showLength };
}
