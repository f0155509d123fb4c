import { setTimeout as pause } from 'node:timers/promises';
import type { EventBridgeEvent } from 'aws-lambda';
import type { ContestAlarm } from '#shared/contracts/triggers';
import { isRehearsing, setAlarm } from '../contests/clock';
import { carryOnTestAudience } from '../demo/test-audience';
import { declareResults } from '../fold/declare-results';
import { announce } from '../services/bus';

/** Waits out the last stretch of a round or poll, so that it ends on time with no page open. */
export async function handler({
  detail: { wakeAt, version },
}: EventBridgeEvent<'contest-alarm', ContestAlarm>): Promise<void> {
  const leftMs = (): number => Date.parse(wakeAt) - Date.now();
  // A timer may fire a moment early.
  while (leftMs() > 0) await pause(leftMs());

  const waiting = await declareResults();
  // Any change since has set an alarm of its own, which carries a rehearsal on.
  if (waiting?.version !== version || !isRehearsing(waiting)) return;
  const playing = waiting.testAudience ? await carryOnTestAudience(version) : waiting;
  if (playing)
    await Promise.all([setAlarm(playing), announce({ topic: 'contests', crewOnly: true })]);
}
