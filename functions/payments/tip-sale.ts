import type * as z from 'zod';
import type { paymentRoutes } from '#shared/contracts/payments';
import { coveringFeeCents } from '#shared/covered-fee';
import { centsPerUnit } from '#shared/minor-units';
import { formatMoney } from '#shared/format-money';
import { limits } from '#shared/limits';
import { formatStars, tipStars } from '#shared/money';
import { isVisible, searchForm } from '#shared/text';
import { idFrom, now } from '../base/ids';
import { badInput, conflict, Refusal } from '../base/refusal';
import { giftTerms, guestSlotOf } from '../ledger/gift-rules';
import { contestsSlot } from '../store/entities/contests';
import type { Sale } from '../store/entities/orders';
import { designSlot } from '../store/entities/overlay';
import { rulesSlot, type Rules } from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import { readAll } from '../store/table';
import { assertCurrency } from '../settings/currency-lock';

type Tip = z.output<typeof paymentRoutes.startDonation.body>;

function feeToCover({ coverFee, amountCents, expectedFeeCents }: Tip, rules: Rules): number {
  const feeCents = coverFee ? coveringFeeCents(amountCents, rules.cardFee) : 0;
  if ((expectedFeeCents ?? feeCents) === feeCents) return feeCents;
  throw conflict(
    'price_changed',
    `The card fee has changed: covering it now adds ${formatMoney(feeCents, rules.currency)}.`,
  ).with({ reason: 'fee_changed', feeCents });
}

/** Checks a card tip against the rules in force, and freezes its terms. */
export async function tipSale(tip: Tip, senderId: string): Promise<Sale & { kind: 'tip' }> {
  const { recipient, amountCents, anonymous } = tip;
  const name = tip.name ?? '';
  const [rules, { tiers }, lineup, guest, contests] = await readAll([
    rulesSlot(),
    designSlot(),
    lineupSlot(),
    guestSlotOf(tip),
    contestsSlot(),
  ]);
  assertCurrency(rules.currency, tip.expectedCurrency);
  if (!rules.publicTipsOpen) throw new Refusal(403, 'tips_closed', 'Tips are closed right now.');
  // At a high rate, the largest gift costs less than the largest tip.
  const largestGiftCents = Math.floor(
    (limits.stars * centsPerUnit(rules.currency)) / rules.conversionRate,
  );
  const maxCents = Math.min(rules.maxDonationCents, largestGiftCents);
  if (amountCents < rules.minDonationCents || amountCents > maxCents) {
    throw badInput(
      `The amount must be from ${formatMoney(rules.minDonationCents, rules.currency)} to ${formatMoney(maxCents, rules.currency)}.`,
    ).with({
      reason: 'amount_range',
      minCents: rules.minDonationCents,
      maxCents,
      currency: rules.currency,
    });
  }
  if (!anonymous && !isVisible(name))
    throw badInput('Your name is required, unless you tip anonymously.').with({
      reason: 'name_required',
    });

  const { stars, guestStars } = tipStars(amountCents, anonymous, rules, rules.currency);
  const note = { name, message: tip.message ?? '', anonymous, typedName: !anonymous, senderId };
  const supporterId = idFrom('name', searchForm(name));
  const terms = giftTerms(
    { rules, tiers, lineup, guest, recipient, contests, optionId: tip.optionId, at: now() },
    note,
    guestStars,
    supporterId,
  );
  if ((tip.expectedStars ?? guestStars) !== guestStars) {
    throw conflict(
      'price_changed',
      `The rate has changed: ${terms.earning.guestName} now gets ${formatStars(guestStars)} for ${formatMoney(amountCents, rules.currency)}.`,
    ).with({
      reason: 'tip_rate',
      guestName: terms.earning.guestName,
      guestStars,
      amountCents,
      currency: rules.currency,
    });
  }
  if (guestStars < 1)
    throw badInput('The amount is too small to give the guest a star.').with({ reason: 'no_star' });
  const feeCents = feeToCover(tip, rules);
  return {
    kind: 'tip',
    amountCents: amountCents + feeCents,
    coveredFeeCents: feeCents || undefined,
    stars,
    ...terms,
  };
}
