import { paymentRoutes } from '#shared/contracts/payments';
import { formatCents, tipStars } from '#shared/money';
import { isVisible, searchForm } from '#shared/text';
import { giftTerms } from '../../ledger/gift-rules';
import { deviceOf } from '../../payments/checkout-limit';
import { openCheckout } from '../../payments/open-checkout';
import { idFrom } from '../../base/ids';
import { badInput, Refusal } from '../../base/refusal';
import { route } from '../../http/route';
import { guestSlot } from '../../store/entities/guests';
import { rulesSlot } from '../../store/entities/settings';
import { lineupSlot } from '../../store/entities/shows';
import { readAll } from '../../store/table';

export const handler = route(paymentRoutes.startDonation, (call) => {
  const { guestId, amountCents, anonymous } = call.body;
  const name = call.body.name ?? '';
  const senderId = deviceOf(call.event, call.setCookie);

  return openCheckout(call, { senderId }, async () => {
    const [rules, lineup, guest] = await readAll([rulesSlot(), lineupSlot(), guestSlot(guestId)]);
    if (!rules.publicTipsOpen) throw new Refusal(403, 'tips_closed', 'Tips are closed right now.');
    if (amountCents < rules.minDonationCents || amountCents > rules.maxDonationCents) {
      throw badInput(
        `The amount must be from ${formatCents(rules.minDonationCents)} to ${formatCents(rules.maxDonationCents)}.`,
      );
    }
    if (!anonymous && !isVisible(name))
      throw badInput('Your name is required, unless you tip anonymously.');
    const { stars, guestStars } = tipStars(amountCents, anonymous, rules);
    if (guestStars < 1) throw badInput('The amount is too small to give the guest a star.');

    const note = {
      name,
      message: call.body.message ?? '',
      anonymous,
      typedName: !anonymous,
      senderId,
    };
    const terms = giftTerms(
      { rules, lineup, guest },
      note,
      guestStars,
      idFrom('name', searchForm(name)),
    );
    return { kind: 'tip', amountCents, stars, ...terms };
  });
});
