import type { ContestButton } from '#shared/contracts/contest-routes';
import { conflict } from '../base/refusal';
import type { Contest, ContestKind } from '../store/entities/contests';
import { planSlot } from '../store/entities/plans';
import { lineupSlot } from '../store/entities/shows';
import type { Transaction } from '../store/transaction';
import { changeContests } from './change';
import { startPoll, startRound } from './start';
import { steer } from './steer';

async function startPrepared(
  tx: Transaction,
  kind: ContestKind,
  number?: number,
): Promise<Contest> {
  const { show, guests } = await tx.read(lineupSlot());
  if (!show) throw conflict('show_offline', `Go live before you start a ${kind}.`);
  const { rounds, polls } = await tx.read(planSlot(show.id));

  function pick<Item extends { id: string; played: boolean }>(items: Item[]) {
    const item = number ? items[number - 1] : items.find(({ played }) => !played);
    if (item) return { ...item, preparedId: item.id };
    throw conflict(
      'none_prepared',
      number
        ? `This show has no prepared ${kind} ${number}.`
        : `No prepared ${kind} is left to play.`,
    );
  }
  if (kind === 'poll') return startPoll(tx, {}, pick(polls));

  const round = pick(rounds);
  const sides = round.sides.length > 0 ? round.sides : guests.map(({ id }) => ({ guestIds: [id] }));
  if (sides.length < 2) throw conflict('too_few_guests', 'A round needs two guests on air.');
  return startRound(tx, {}, { ...round, sides });
}

/** A button knows no ids: it starts what was prepared, and steers whatever is on. */
export function pressButton(
  { kind, action }: { kind: ContestKind; action: ContestButton },
  { number, seconds }: { number?: number; seconds?: number },
): Promise<Contest | null> {
  return changeContests({}, (tx) =>
    action === 'start' ? startPrepared(tx, kind, number) : steer(tx, {}, { kind, action, seconds }),
  );
}
