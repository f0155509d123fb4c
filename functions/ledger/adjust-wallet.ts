import type { User } from '#shared/contracts/users';
import { formatStars } from '#shared/money';
import { existingUser, toUser } from '../people/users';
import { now } from '../base/ids';
import { conflict } from '../base/refusal';
import type { Attempt } from '../base/attempt';
import { activity } from '../store/entities/activity';
import { book } from '../store/ledger-writes';
import { walletSlot, type Entry } from '../store/entities/entries';
import { once } from '../store/entities/receipts';
import { userSlot, type UserProfile } from '../store/entities/users';
import { lockCurrency } from '../settings/currency-lock';

export function adjustWallet(
  admin: UserProfile,
  attempt: Attempt,
  clerkId: string,
  { amount, reason }: { amount: number; reason: string },
): Promise<User> {
  return once(attempt, async (tx) => {
    const [profile, wallet] = await tx.readAll([userSlot(clerkId), walletSlot(clerkId)]);
    const user = existingUser(profile);
    if (amount < 0 && wallet.stars + amount < 0) {
      throw conflict('too_few_stars', `${user.username} has only ${formatStars(wallet.stars)}.`);
    }

    const entry: Entry = {
      id: `a${attempt.id}`,
      account: `user:${clerkId}`,
      kind: 'adjustment',
      at: now(),
      amount,
      holder: user.username,
      currency: await lockCurrency(tx),
      reason,
      by: admin.username,
    };
    const stars = formatStars(Math.abs(amount));
    const summary = amount > 0 ? `Gave ${stars} to` : `Took ${stars} from`;
    tx.add(
      ...book([entry], { version: wallet.version }),
      activity(admin, 'money', `${summary} ${user.username}: ${reason}`, {
        about: [{ id: clerkId, name: user.username }],
      }),
    );
    return toUser(user, wallet.stars + amount);
  });
}
