import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type { AuditResult } from '#shared/contracts/transactions';
import {
  ENTRY_PREFIX,
  listEntries,
  walletOwner,
  walletSlot,
  type Account,
  type Entry,
} from '../store/entities/entries';
import { guestSlot, listGuestProfiles, type GuestProfile } from '../store/entities/guests';
import { scan } from '../store/query';
import { listShows } from '../store/entities/shows';
import { partition } from '../store/slot';
import { keyText, read } from '../store/table';
import {
  countNames,
  foldHeadSlot,
  listGuestTallies,
  listShowTallies,
  type Tally,
} from '../store/entities/tallies';
import { userSlot } from '../store/entities/users';
import { addUp, booksOf, talliesOf } from '../fold/sums';

type Problem = AuditResult['problems'][number];
type Sums = Record<string, number | undefined>;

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
function accountSums({ account, kind, amount, clearing }: Entry): Sums {
  if (walletOwner(account)) return { stars: amount, version: 1 };
  const starsUsed = kind === 'payout' ? -amount : 0;
  return { starsCleared: -amount, starsUsed, clearedMillicents: clearing?.valueMillicents };
}

function clearedSums(guest: GuestProfile | undefined): Sums {
  const { starsCleared, starsUsed, clearedMillicents } = guest ?? {};
  return { starsCleared, starsUsed, clearedMillicents };
}

/** An account may differ only because it changed during the scan. Judge it at a version that holds still. */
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

async function readTallies(): Promise<Map<string, Tally>> {
  const byShow = await pMap(await listShows(), ({ id }) => listShowTallies(id), { concurrency: 4 });
  const all = [await listGuestTallies(), ...byShow.flatMap((lists) => Object.values(lists))].flat();
  return new Map(all.map((tally) => [keyText(tally.key), tally]));
}

function tallySubject(key: string): string {
  const [pk = '', sk] = key.slice(partition('').length).split('\n');
  const [kind, showId] = pk.split('#');
  const noun = { 'SHOW-MINUTES': 'minute', 'SHOW-SUPPORTERS': 'supporter' }[kind ?? ''] ?? 'guest';
  return `${noun} ${sk}${showId ? ` in show ${showId}` : ''}`;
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
export async function audit(
  onProgress?: (entries: number) => void | Promise<void>,
): Promise<AuditResult> {
  const head = await read(foldHeadSlot());
  const tallies = await readTallies();
  const stored = new Map<Account, Sums>(
    (await listGuestProfiles()).map((guest) => [`guest:${guest.id}`, clearedSums(guest)]),
  );
  const expected = {
    accounts: new Map<Account, Sums>(),
    tallies: new Map<string, Sums>(),
    books: {} as Sums,
    goal: 0,
  };
  const add = <K>(sums: Map<K, Sums>, key: K, more: Sums): unknown =>
    sums.set(key, addUp(sums.get(key) ?? {}, more));
  let entries = 0;

  for await (const item of scan('ACCOUNT')) {
    const account = item.pk.slice(partition('ACCOUNT', '').length) as Account;
    if (!item.sk.startsWith(ENTRY_PREFIX)) {
      stored.set(account, { stars: Number(item.stars), version: item.version });
      continue;
    }
    const entry = item.data as Entry;
    const fold = Number(item.fold ?? Infinity);
    if (!account.startsWith('order:')) add(expected.accounts, account, accountSums(entry));
    for (const { slot, counts } of talliesOf(entry)) {
      const key = keyText(slot.key);
      if (fold <= Math.max(head.fold, tallies.get(key)?.fold ?? 0))
        add(expected.tallies, key, counts);
    }
    if (fold <= head.fold) {
      expected.books = addUp(expected.books, booksOf(entry));
      if (entry.showId === head.board.showId) expected.goal += entry.earning?.stars ?? 0;
    }
    entries++;
    await onProgress?.(entries);
  }

  const accounts = [...new Set([...stored.keys(), ...expected.accounts.keys()])];
  const suspects = accounts.filter(
    (key) => differences(key, stored.get(key) ?? {}, expected.accounts.get(key) ?? {}).length > 0,
  );
  const totals = [...new Set([...tallies.keys(), ...expected.tallies.keys()])];
  const problems = [
    ...(await pMap(suspects, recheck, { concurrency: 8 })).flat(),
    ...totals.flatMap((key) => {
      const counts = Object.fromEntries(countNames.map((name) => [name, tallies.get(key)?.[name]]));
      return differences(tallySubject(key), counts, expected.tallies.get(key) ?? {});
    }),
    ...differences('all time', head.books, expected.books),
    ...differences('show goal', { stars: head.board.stars }, { stars: expected.goal }),
  ];
  return {
    ok: problems.length === 0,
    problems: await pMap(problems.slice(0, MAX_PROBLEMS), withName, { concurrency: 8 }),
    checked: { entries, accounts: accounts.length, totals: totals.length },
  };
}
