import { monitorRoutes } from '#shared/contracts/monitor';
import { readStandards } from '../../air/standards';
import { now } from '../../base/ids';
import { conflict, notFound } from '../../base/refusal';
import { route } from '../../http/route';
import { cue, findAlert } from '../../store/entities/feed';
import { once } from '../../store/entities/receipts';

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
