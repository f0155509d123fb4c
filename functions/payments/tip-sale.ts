import type * as z from 'zod';
import type { paymentRoutes } from '#shared/contracts/payments';
import { formatMoney } from '#shared/format-money';
import { formatStars, tipStars } from '#shared/money';
import { isVisible, searchForm } from '#shared/text';
import { idFrom } from '../base/ids';
import { badInput, conflict, Refusal } from '../base/refusal';
import { giftTerms, guestSlotOf } from '../ledger/gift-rules';
import type { Sale } from '../store/entities/orders';
import { rulesSlot } from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import { readAll } from '../store/table';
import { assertCurrency } from '../settings/currency-lock';

type Tip = z.output<typeof paymentRoutes.startDonation.body>;

/** Checks a card tip against the rules in force, and freezes its terms. */
export async function tipSale(tip: Tip, senderId: string): Promise<Sale & { kind: 'tip' }> {
  const { recipient, amountCents, anonymous } = tip;
  const name = tip.name ?? '';
  const [rules, lineup, guest] = await readAll([rulesSlot(), lineupSlot(), guestSlotOf(tip)]);
  assertCurrency(rules.currency, tip.expectedCurrency);
  if (!rules.publicTipsOpen) throw new Refusal(403, 'tips_closed', 'Tips are closed right now.');
  if (amountCents < rules.minDonationCents || amountCents > rules.maxDonationCents) {
    throw badInput(
      `The amount must be from ${formatMoney(rules.minDonationCents, rules.currency)} to ${formatMoney(rules.maxDonationCents, rules.currency)}.`,
    );
  }
  if (!anonymous && !isVisible(name))
    throw badInput('Your name is required, unless you tip anonymously.');

  const { stars, guestStars } = tipStars(amountCents, anonymous, rules, rules.currency);
  const note = { name, message: tip.message ?? '', anonymous, typedName: !anonymous, senderId };
  const supporterId = idFrom('name', searchForm(name));
  const terms = giftTerms({ rules, lineup, guest, recipient }, note, guestStars, supporterId);
  if ((tip.expectedStars ?? guestStars) !== guestStars) {
    throw conflict(
      'price_changed',
      `The rate has changed: ${terms.earning.guestName} now gets ${formatStars(guestStars)} for ${formatMoney(amountCents, rules.currency)}.`,
    );
  }
  if (guestStars < 1) throw badInput('The amount is too small to give the guest a star.');
  return { kind: 'tip', amountCents, stars, ...terms };
}
