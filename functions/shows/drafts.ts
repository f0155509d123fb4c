import { isDeepStrictEqual } from 'node:util';
import { limits } from '#shared/limits';
import type { Attempt } from '../base/attempt';
import { now, timedId } from '../base/ids';
import { badInput, conflict, notFound } from '../base/refusal';
import { copyPlan } from '../contests/copy-plan';
import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { planSlot } from '../store/entities/plans';
import { once } from '../store/entities/receipts';
import { draftsSlot, showSlot, type Draft } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { readAll } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';

type Changes = Partial<Omit<Draft, 'id'>>;

async function assertGuestsExist(guestIds: string[]): Promise<void> {
  for (const guest of await readAll(guestIds.map(guestSlot))) {
    if (!guest) throw notFound('A guest in the line-up');
    if (guest.deletedAt)
      throw badInput(`${guest.name} has been deleted. Take them off the line-up.`);
  }
}

async function readDrafts(tx: Transaction, id: string): Promise<[Draft | undefined, Draft[]]> {
  const { drafts } = await tx.read(draftsSlot());
  const draft = drafts.find((each) => each.id === id);
  if (!draft && (await tx.read(showSlot(id))))
    throw conflict('show_started', 'That show has gone live, and is no longer a draft.');
  return [draft, drafts];
}

export function createDraft(
  admin: UserProfile,
  attempt: Attempt,
  { planOf, ...fields }: Changes & Pick<Draft, 'title' | 'guestIds'> & { planOf?: string },
): Promise<Draft> {
  return once(attempt, async (tx) => {
    const { drafts } = await tx.read(draftsSlot());
    if (drafts.length >= limits.drafts)
      throw conflict('too_many', `At most ${limits.drafts} drafts can wait. Delete one first.`);
    await assertGuestsExist(fields.guestIds);

    const unset = { startsAt: null, goalStars: null, announced: false };
    const draft = { id: timedId(now()), ...unset, ...fields };
    tx.save(draftsSlot(), { drafts: [...drafts, draft] });
    if (planOf) await copyPlan(tx, planOf, draft);
    tx.add(activity(admin, 'show', `${draft.announced ? 'Announced' : 'Drafted'} ${draft.title}`));
    return draft;
  });
}

/** The edited line-up, plus whom others have added since `before` and less whom they took off. */
function mergeLineups(stored: string[], edited: string[], before: string[]): string[] {
  if (isDeepStrictEqual(edited, before)) return stored;
  return [
    ...edited.filter((id) => stored.includes(id) || !before.includes(id)),
    ...stored.filter((id) => !before.includes(id) && !edited.includes(id)),
  ];
}

export function editDraft(
  admin: UserProfile,
  id: string,
  { guestIdsBefore, ...changes }: Changes & { guestIdsBefore?: string[] },
): Promise<Draft> {
  return atomically(async (tx) => {
    const [before, drafts] = await readDrafts(tx, id);
    if (!before) throw notFound('That draft');
    const after = { ...before, ...changes };
    if (changes.guestIds && guestIdsBefore)
      after.guestIds = mergeLineups(before.guestIds, changes.guestIds, guestIdsBefore);
    if (after.guestIds.length > limits.guestsInShow) {
      throw conflict(
        'show_full',
        `Someone has added guests meanwhile, and a show holds at most ${limits.guestsInShow}.`,
      );
    }
    await assertGuestsExist(after.guestIds.filter((each) => !before.guestIds.includes(each)));

    if (after.announced !== before.announced) {
      const verb = after.announced ? 'Announced' : 'Withdrew the announcement of';
      tx.add(activity(admin, 'show', `${verb} ${after.title}`));
    }
    tx.save(draftsSlot(), { drafts: drafts.map((each) => (each === before ? after : each)) });
    return after;
  });
}

export function deleteDraft(admin: UserProfile, id: string): Promise<void> {
  return atomically(async (tx) => {
    const [draft, drafts] = await readDrafts(tx, id);
    if (!draft) return;
    tx.save(draftsSlot(), { drafts: drafts.filter((each) => each !== draft) });
    await tx.read(planSlot(id));
    tx.remove(planSlot(id));
    tx.add(activity(admin, 'show', `Deleted the draft ${draft.title}`));
  });
}
