import { monitorRoutes } from '#shared/contracts/monitor';
import { readStandards } from '../../air/standards';
import { now } from '../../runtime/ids';
import { conflict, notFound } from '../../runtime/refusal';
import { route } from '../../runtime/route';
import { cue, findAlert } from '../../store/feed';
import { once } from '../../store/receipts';

export const handler = route(monitorRoutes.replayAlert, ({ attempt, body }) =>
  once(attempt, async (tx) => {
    const [alert, standards] = await Promise.all([findAlert(body.seq), readStandards()]);
    if (!alert) throw notFound('That alert');
    if (standards.isBanned(alert.senderId))
      throw conflict('banned', 'This sender is banned from the air.');
    const { seq, ...draft } = alert;
    tx.add(
      cue([
        { ...draft, id: attempt.id, kind: draft.kind === 'test' ? 'test' : 'replay', at: now() },
      ]),
    );
    return { ok: true };
  }),
);
