import { now } from '../base/ids';
import { logFailure } from '../base/log';
import { publish } from '../services/bus';
import type { Account } from '../store/entities/entries';
import { listErasures } from '../store/entities/erasures';

/** It never fails: the erasure is stored, and the sweep repeats a lost cue. */
export async function wakeErasure(subject: Account): Promise<void> {
  await publish('app', 'job', { erase: subject }).catch((error: unknown) =>
    logFailure('An erasure was not woken', error),
  );
}

/** Starts again those whose call has died, has failed or never came. */
export async function sweepErasures(): Promise<void> {
  for (const { subject, run } of await listErasures())
    if (run && run.dueAt <= now()) await wakeErasure(subject);
}
