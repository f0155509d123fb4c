import { notFound } from '../base/refusal';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { lineupSlot, showSlot, type StoredShow } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';

/** Changes a show that has started, and the line-up's copy of it. */
export async function editShow(
  admin: UserProfile,
  id: string,
  changes: Partial<Pick<StoredShow, 'title' | 'goalStars'>>,
): Promise<StoredShow> {
  const edited = await atomically(async (tx) => {
    const [before, lineup] = await tx.readAll([showSlot(id), lineupSlot()]);
    if (!before) throw notFound('That show');
    const after = { ...before, ...changes };
    const { show, last } = lineup;
    tx.save(lineupSlot(), {
      ...lineup,
      show: show?.id === id ? { ...show, ...changes } : show,
      last: last?.id === id ? { ...last, title: after.title } : last,
    });
    if (after.title !== before.title)
      tx.add(activity(admin, 'show', `Named a show ${after.title}`));
    return tx.save(showSlot(id), after);
  });
  if (!edited.endedAt) await announce({ topic: 'lineup' });
  return edited;
}
