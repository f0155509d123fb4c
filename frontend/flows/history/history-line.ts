import type { LedgerLine } from '#shared/contracts/ledger-line';
import { packageText, recipientName } from '../../language/default-texts';
import { moneyText } from '../../language/figures';
import { starsText, t, type MessageId } from '../../language/words';

const CAUSES: Record<string, MessageId> = {
  Refund: 'history.refund',
  'Refund failed': 'history.refundFailed',
  Chargeback: 'history.chargeback',
  'Dispute won': 'history.disputeWon',
};

/** What happened, in the page's language. An admin's reason for an adjustment stays as typed. */
export function historyLine({ metadata, details }: LedgerLine): string {
  const { kind, reason = '', guestName = '', message, anonymous, cardTip } = metadata;
  const name = recipientName(guestName);
  const price = moneyText(Math.abs(metadata.amountCents ?? 0));
  const amount = starsText(Math.abs(metadata.guestStars ?? 0));
  const causeId = CAUSES[reason];

  if (kind === 'gift') {
    const sent = t(anonymous ? 'history.sentAnonymously' : 'history.sent', { amount, name });
    const gift = message ? t('history.withMessage', { gift: sent, message }) : sent;
    return cardTip ? t('history.cardTip', { price, gift }) : gift;
  }
  if (kind === 'purchase' && reason) {
    return t('history.bought', { name: packageText(reason), price });
  }
  if (kind === 'reversal' && causeId) {
    const line = t(name ? 'history.tipReversal' : 'history.reversal', {
      cause: t(causeId),
      price,
      name,
    });
    const feeCents = Math.abs(metadata.coveredFeeCents ?? 0);
    return feeCents ? t('history.coveringFee', { line, fee: moneyText(feeCents) }) : line;
  }
  return kind === 'take-back' ? t('history.tookBack', { amount, name }) : details;
}
