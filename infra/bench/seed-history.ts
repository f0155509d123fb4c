import { newGuest } from '#functions/guests/guests';
import type { Entry } from '#functions/store/entities/entries';
import { appearanceSlot, guestSlot } from '#functions/store/entities/guests';
import { showSlot } from '#functions/store/entities/shows';
import { statementSlot } from '#functions/store/entities/statements';
import { countUser } from '#functions/store/entities/user-count';
import { userSlot } from '#functions/store/entities/users';
import { book } from '#functions/store/ledger-writes';
import { inGroups, overwrite } from '#functions/store/table';
import { atomically, commit } from '#functions/store/transaction';

// Years of a deployment's past, written with the product's own writes. Each takes the numbers of the
// things to add, and a higher number lies further back.

const DAY_MS = 86_400_000;
const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();

/** 500 of them span a year. */
export async function addWalletEntries(clerkId: string, numbers: number[]): Promise<void> {
  const entries = numbers.map((number): Entry => ({
    id: `demo${number}`,
    account: `user:${clerkId}`,
    kind: 'adjustment',
    at: daysAgo(2 + number * 0.73),
    amount: 1,
    holder: 'Demo Viewer',
    currency: 'usd',
  }));
  for (const group of inGroups(entries, 40)) await commit(book(group));
}

export async function addUsers(numbers: number[]): Promise<void> {
  for (const number of numbers) {
    const [clerkId, createdAt] = [`user_demo${number}`, daysAgo(number + 1)];
    const unknown = {
      fullName: null,
      primaryEmailAddress: null,
      emailVerified: false,
      imageUrl: null,
    };
    const user = {
      clerkId,
      username: 'Demo Viewer',
      ...unknown,
      createdAt,
      refreshedAt: createdAt,
    };
    await atomically(async (tx) =>
      tx.save(userSlot(clerkId), countUser(tx, { ...user, role: 'viewer' })),
    );
  }
}

export async function addGuests(numbers: number[]): Promise<void> {
  for (const number of numbers)
    await overwrite(
      guestSlot(`demo${number}`),
      newGuest(`demo${number}`, { name: `Demo Guest ${number}` }),
    );
}

/** The guest appeared in each, and was paid for it. */
export async function addPaidShows(guestId: string, numbers: number[]): Promise<void> {
  for (const number of numbers) {
    const [id, date] = [`00${9_999 - number}`, daysAgo(7 * (number + 1))];
    await overwrite(showSlot(id), {
      id,
      title: '',
      startedAt: date,
      endedAt: date,
      goalStars: null,
      guestNames: ['Demo Guest'],
      guestIds: [guestId],
    });
    await overwrite(appearanceSlot(guestId, id), { id, guestId, showId: id, date, notes: '' });
    const figures = { stars: 1, valueCents: 1, sharePercent: 100, amountCents: 1 };
    const statement = { id, guestId, guestName: 'Demo Guest', paidAt: date, ...figures };
    await overwrite(statementSlot(statement), statement);
  }
}
