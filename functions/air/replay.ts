import type { Attempt } from '../base/attempt';
import { now } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { findAlert } from '../store/entities/feed';
import { once } from '../store/entities/receipts';
import { cue } from '../store/entities/unfolded';
import { readAirRules } from './air-rules';
import { reinstate } from './withdrawn';

/** Plays an alert again, under a new number. It moves no total. */
export function replayAlert(attempt: Attempt, alertSeq: number): Promise<{ ok: boolean }> {
  return once(attempt, async (tx) => {
    const [alert, airRules] = await Promise.all([findAlert(alertSeq), readAirRules()]);
    if (!alert) throw notFound('That alert');
    if (airRules.isBanned(alert.senderId))
      throw conflict('banned', 'This sender is banned from the air.');
    const { seq, ...aired } = alert;
    await reinstate(tx, seq);
    const kind = aired.kind === 'test' ? 'test' : 'replay';
    tx.add(cue([{ ...aired, id: attempt.id, giftId: aired.giftId ?? aired.id, kind, at: now() }]));
    return { ok: true };
  });
}
