import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type { AuditResult } from '#shared/contracts/jobs';
import { addUp } from '../base/add-up';
import { booksOf } from '../fold/projections/books';
import { goalStarsOf } from '../fold/projections/goal';
import {
  entries,
  ENTRY_PREFIX,
  listEntries,
  walletOwner,
  walletSlot,
  type Account,
  type Entry,
} from '../store/entities/entries';
import { supporterMovesSlot } from '../store/entities/erasures';
import { foldHeadSlot } from '../store/entities/fold-head';
import { guestSlot, listGuestProfiles, type GuestProfile } from '../store/entities/guests';
import { userSlot } from '../store/entities/users';
import { partition } from '../store/keys';
import { scan } from '../store/query';
import { read } from '../store/table';
import { readTallyChecks, type Sums } from './tally-checks';

type OnProgress = (entries: number) => void | Promise<void>;
type Problem = AuditResult['problems'][number];

/** Keeps the result of a badly damaged table within one item. */
const MAX_PROBLEMS = 500;
const RECHECKS = 5;

function differences(subject: string, stored: Sums, expected: Sums): Problem[] {
  return Object.keys({ ...stored, ...expected }).flatMap((field) => {
    const numbers = { stored: stored[field] ?? 0, expected: expected[field] ?? 0 };
    const message = `${subject}: ${field} is ${numbers.stored}, but the ledger gives ${numbers.expected}.`;
    return numbers.stored === numbers.expected ? [] : [{ subject, field, ...numbers, message }];
  });
}

/** What an entry adds to the wallet or guest profile that was written together with it. */
function accountSums({ account, kind, amount, clearing, share }: Entry): Sums {
  if (walletOwner(account)) return { stars: amount, version: 1 };
  const starsUsed = kind === 'payout' || kind === 'payout-return' ? -amount : 0;
  return {
    starsCleared: -amount,
    starsUsed,
    clearedMillicents: clearing?.valueMillicents,
    premiumMillicents: (share?.premiumMillicents ?? 0) - (clearing?.premiumMillicents ?? 0),
  };
}

function clearedSums(guest: GuestProfile | undefined): Sums {
  const { starsCleared, starsUsed, clearedMillicents, premiumMillicents } = guest ?? {};
  return { starsCleared, starsUsed, clearedMillicents, premiumMillicents };
}

/** An account may seem wrong only because it changed during the scan, so it is read again by itself. */
async function recheck(account: Account): Promise<Problem[]> {
  const clerkId = walletOwner(account);
  const guestId = account.slice('guest:'.length);
  const readStored = async (): Promise<Sums> =>
    clerkId
      ? { ...(await read(walletSlot(clerkId))) }
      : clearedSums(await read(guestSlot(guestId)));

  for (let tries = 0; tries < RECHECKS; tries++) {
    const stored = await readStored();
    const expected = (await listEntries(account)).map(accountSums).reduce<Sums>(addUp, {});
    if (expected.version === stored.version && clerkId)
      return differences(`wallet ${clerkId}`, stored, expected);
    if (isDeepStrictEqual(stored, await readStored())) {
      return differences(clerkId ? `wallet ${clerkId}` : `guest ${guestId}`, stored, expected);
    }
  }
  return [];
}

/** Producers know people by name, not by id. */
async function withName(problem: Problem): Promise<Problem> {
  const [noun, id = ''] = problem.subject.split(' ');
  const name =
    (noun === 'wallet' && (await read(userSlot(id)))?.username) ||
    (noun === 'guest' && (await read(guestSlot(id)))?.name);
  return name
    ? { ...problem, message: problem.message.replace(id, () => `${name} (${id})`) }
    : problem;
}

/**
 * Recomputes every wallet and total from the ledger, in one scan. Totals are read first, and each
 * is compared with the entries up to the fold that it had reached, so a live show raises no alarm.
 */
async function auditOnce(onProgress?: OnProgress): Promise<AuditResult> {
  const head = await read(foldHeadSlot());
  const tallies = await readTallyChecks(head.fold);
  const stored = new Map<Account, Sums>(
    (await listGuestProfiles()).map((guest) => [`guest:${guest.id}`, clearedSums(guest)]),
  );
  const expected = { accounts: new Map<Account, Sums>(), books: {} as Sums, goal: 0 };
  let count = 0;

  for await (const { items } of scan('ACCOUNT')) {
    for (const item of items) {
      const account = item.pk.slice(partition('ACCOUNT', '').length) as Account;
      if (!item.sk.startsWith(ENTRY_PREFIX)) {
        stored.set(account, walletSlot(walletOwner(account) ?? '').open(item));
        continue;
      }
      const entry = entries.read(item);
      const foldNumber = Number(item.fold ?? Infinity);
      if (!account.startsWith('order:')) {
        const sums = addUp(expected.accounts.get(account) ?? {}, accountSums(entry));
        expected.accounts.set(account, sums);
      }
      tallies.count(entry, foldNumber);
      if (foldNumber <= head.fold) {
        expected.books = addUp(expected.books, booksOf(entry));
        expected.goal += goalStarsOf(entry, head.board.showId);
      }
      count++;
      await onProgress?.(count);
    }
  }

  const accounts = [...new Set([...stored.keys(), ...expected.accounts.keys()])];
  const suspects = accounts.filter(
    (key) => differences(key, stored.get(key) ?? {}, expected.accounts.get(key) ?? {}).length > 0,
  );
  const totals = tallies.checks();
  const problems = [
    ...(await pMap(suspects, recheck, { concurrency: 8 })).flat(),
    ...totals.flatMap((check) => differences(check.subject, check.stored, check.expected)),
    ...differences('all time', head.books, expected.books),
    ...differences('show goal', { stars: head.board.stars }, { stars: expected.goal }),
  ];
  return {
    ok: problems.length === 0,
    problems: await pMap(problems.slice(0, MAX_PROBLEMS), withName, { concurrency: 8 }),
    checked: { entries: count, accounts: accounts.length, totals: totals.length },
  };
}

/** An erasure moves stars between supporters' tallies. A reading that straddles a move is repeated. */
export async function audit(onProgress?: OnProgress): Promise<AuditResult> {
  for (let tries = 1; ; tries++) {
    const { count } = await read(supporterMovesSlot());
    const result = await auditOnce(onProgress);
    if (result.ok || tries === RECHECKS) return result;
    if ((await read(supporterMovesSlot())).count === count) return result;
  }
}
