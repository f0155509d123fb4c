import type { Guest } from '#shared/contracts/guests';
import type { Statement } from '#shared/contracts/statements';
import { formatMoney } from '#shared/format-money';
import { formatStars } from '#shared/money';
import { averageShare, dueCents } from '#shared/owed';
import { now } from '../base/ids';
import { notFound } from '../base/refusal';
import type { Attempt } from '../base/attempt';
import { withEarlierClearings, withPaidCents, type DatedShow } from '../guests/cleared-shows';
import { fullGuest } from '../guests/guests';
import { openShows } from '../guests/open-shows';
import { showStarsOf } from '../guests/show-scores';
import { activity } from '../store/entities/activity';
import { clearedShowsSlot } from '../store/entities/cleared-shows';
import { guestSlot } from '../store/entities/guests';
import { once } from '../store/entities/receipts';
import { lineupSlot } from '../store/entities/shows';
import { statementSlot } from '../store/entities/statements';
import { guestTallies } from '../store/entities/tallies';
import type { UserProfile } from '../store/entities/users';
import { rulesSlot } from '../store/entities/settings';
import type { Transaction } from '../store/transaction';
import { bookClearing } from './book-clearing';
import { assertExpected, clearingTerms, type Asked } from './clearing-terms';
import { statementShows } from './statement-shows';

export interface ClearingRequest extends Asked {
  paidOn?: string;
  reference?: string;
  /** Narrows the guest's open shows to what may be paid. */
  pick?: (open: DatedShow[]) => DatedShow[];
  /** Makes the payout a transfer, whose writes commit with it. It may refuse. */
  startTransfer?: (tx: Transaction, statement: Statement, currency: string) => Promise<void>;
}

/** The id of an attempt's entry, statement and transfer. */
export const payoutId = (attempt: Attempt): string => `p${attempt.id}`;

/** Clears stars that a guest is owed. It never writes their tally, so it cannot collide with gifts. */
export function clearStars(
  admin: UserProfile,
  attempt: Attempt,
  guestId: string,
  kind: 'payout' | 'write-off',
  request: ClearingRequest,
): Promise<{ guest: Guest; statement: Statement }> {
  const { pick = (open) => open, paidOn, reference, startTransfer } = request;
  const paid = kind === 'payout';

  return once(attempt, async (tx) => {
    const [profile, stored, earned, lineup, { currency }] = await tx.readAll([
      guestSlot(guestId),
      clearedShowsSlot(guestId),
      guestTallies.slot(guestId),
      lineupSlot(),
      rulesSlot(),
    ]);
    if (!profile) throw notFound('That guest');
    const guest = fullGuest(profile, lineup, earned);
    const { name, sharePercent } = guest;
    const before = await withEarlierClearings(profile, stored);
    const terms = clearingTerms(guest, pick(await openShows(guest, before)), request);
    const { stars, valueMillicents, premiumMillicents } = terms.cleared;
    const amountCents = paid ? terms.dueCents : 0;
    const shows = withPaidCents(terms.shows, sharePercent, paid ? amountCents : undefined);

    const statement: Statement = {
      id: payoutId(attempt),
      guestId,
      guestName: name,
      paidAt: now(),
      stars,
      valueCents: dueCents({ valueMillicents }, 100),
      sharePercent: averageShare(terms.cleared, sharePercent),
      mixedShares: premiumMillicents !== 0 || undefined,
      amountCents,
      paidOn,
      reference,
      shows: await statementShows(shows),
      transfer: startTransfer && { status: 'sending', returnedCents: 0 },
    };
    assertExpected(statement, request, currency);
    await startTransfer?.(tx, statement, currency);
    if (paid) tx.save(statementSlot(statement), statement);

    const after = bookClearing(tx, profile, before, {
      id: statement.id,
      account: `guest:${guestId}`,
      kind,
      at: statement.paidAt,
      amount: 0 - stars,
      holder: name,
      currency,
      clearing: { guestId, valueMillicents, premiumMillicents, sharePercent, shows },
      amountCents: paid ? amountCents : undefined,
      transfer: startTransfer && { id: statement.id },
      paidOn,
      reference,
      by: admin.username,
    });
    const manner = startTransfer ? 'by a Stripe transfer' : 'as paid';
    const outcome = paid ? `${manner} (${formatMoney(amountCents, currency)})` : 'with no payment';
    tx.add(
      activity(admin, 'money', `Cleared ${formatStars(stars)} of ${name} ${outcome}`, {
        about: [{ id: guestId, name }],
      }),
    );
    const scores = await showStarsOf([guestId], lineup.show?.id);
    return { guest: fullGuest(after, lineup, earned, scores.get(guestId)), statement };
  });
}
