import type {
  MilestoneFields,
  PlanItem,
  PollFields,
  RoundFields,
} from '#shared/contracts/contest-fields';
import { limits } from '#shared/limits';
import { formatStars } from '#shared/money';
import { countBytes } from '#shared/text';
import { badInput, conflict, notFound } from '../base/refusal';
import { announce } from '../services/bus';
import { reachedSlot } from '../store/entities/contest-tallies';
import type { Contest } from '../store/entities/contests';
import { foldHeadSlot } from '../store/entities/fold-head';
import { guestSlot } from '../store/entities/guests';
import { planSlot, type Plan } from '../store/entities/plans';
import { draftsSlot, lineupSlot, showSlot } from '../store/entities/shows';
import { readAll } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { saveContests } from './change';

interface Place {
  /** The show's. */
  id: string;
  itemId: string;
}

export async function readPlan(showId: string): Promise<Plan> {
  const [plan, { drafts }, show] = await readAll([
    planSlot(showId),
    draftsSlot(),
    showSlot(showId),
  ]);
  if (!show && !drafts.some(({ id }) => id === showId)) throw notFound('That show');
  return plan;
}

export async function markPlayed(
  tx: Transaction,
  { showId, preparedId }: Pick<Contest, 'showId' | 'preparedId'>,
  played: boolean,
): Promise<void> {
  if (!preparedId) return;
  const plan = await tx.read(planSlot(showId));
  const mark = <Item extends { id: string }>(item: Item): Item =>
    item.id === preparedId ? { ...item, played } : item;
  tx.save(planSlot(showId), {
    ...plan,
    rounds: plan.rounds.map(mark),
    polls: plan.polls.map(mark),
  });
}

/** Each item is saved by itself, so two admins can prepare one show side by side. */
async function changePlan(
  showId: string,
  change: (plan: Plan) => Plan | Promise<Plan>,
): Promise<Plan> {
  const { plan, isLive } = await atomically(async (tx) => {
    const [before, { show }, { drafts }] = await tx.readAll([
      planSlot(showId),
      lineupSlot(),
      draftsSlot(),
    ]);
    const isLive = show?.id === showId;
    if (isLive) await saveContests(tx, {});
    else if (drafts.some(({ id }) => id === showId)) tx.hold(draftsSlot());
    else if (await tx.read(showSlot(showId))) throw conflict('show_ended', 'That show has ended.');
    else throw notFound('That show');
    const after = await change(before);
    if (countBytes(JSON.stringify(after)) > limits.planBytes)
      throw conflict(
        'too_many',
        `A show's rounds and polls hold at most ${limits.planBytes / 1000} kB of text. Shorten the names of sides.`,
      );
    return { plan: tx.save(planSlot(showId), after), isLive };
  });
  if (isLive) await announce({ topic: 'contests' });
  return plan;
}

function without({ rounds, polls, milestones, ...rest }: Plan, itemId: string): Plan {
  const stays = ({ id }: { id: string }): boolean => id !== itemId;
  return {
    ...rest,
    rounds: rounds.filter(stays),
    polls: polls.filter(stays),
    milestones: milestones.filter(stays),
  };
}

/** An edited item keeps its place, and stays played if it was. */
function put<Fields>(
  items: (Fields & { id: string; played: boolean })[],
  id: string,
  fields: Fields,
  what: string,
): typeof items {
  if (items.some((each) => each.id === id))
    return items.map((each) => (each.id === id ? { ...fields, id, played: each.played } : each));
  if (items.length >= limits.preparedContests)
    throw conflict('too_many', `A show holds at most ${limits.preparedContests} prepared ${what}.`);
  return [...items, { ...fields, id, played: false }];
}

async function putMilestone(
  { milestones }: Plan,
  { id: showId, itemId }: Place,
  { stars, label }: MilestoneFields,
): Promise<Plan['milestones']> {
  const others = milestones.filter(({ id }) => id !== itemId);
  if (others.length >= limits.milestones)
    throw conflict('too_many', `A show holds at most ${limits.milestones} milestones.`);
  if (others.some((each) => each.stars === stars))
    throw conflict('milestone_taken', `There is already a milestone at ${formatStars(stars)}.`);

  const [{ board }, reached] = await readAll([foldHeadSlot(), reachedSlot(showId)]);
  const isKnown = [...milestones, ...reached].some((each) => each.stars === stars);
  if (!isKnown && board.showId === showId && stars <= board.stars)
    throw badInput(`The show already has ${formatStars(board.stars)}. Set the milestone higher.`);
  return [...others, { id: itemId, stars, label }].sort((a, b) => a.stars - b.stars);
}

export function savePlanItem(place: Place, item: PlanItem): Promise<Plan> {
  const { id: showId, itemId } = place;
  return changePlan(showId, async (plan) => {
    const rest = without(plan, itemId);
    if (item.kind === 'milestone')
      return { ...rest, milestones: await putMilestone(plan, place, item) };
    if (item.kind === 'poll')
      return { ...rest, polls: put<PollFields>(plan.polls, itemId, item, 'polls') };

    const guests = await readAll(item.sides.flatMap(({ guestIds }) => guestIds).map(guestSlot));
    if (guests.some((guest) => !guest || guest.deletedAt)) throw notFound('A guest in the round');
    return { ...rest, rounds: put<RoundFields>(plan.rounds, itemId, item, 'rounds') };
  });
}

export function removePlanItem({ id, itemId }: Place): Promise<Plan> {
  return changePlan(id, (plan) => without(plan, itemId));
}
