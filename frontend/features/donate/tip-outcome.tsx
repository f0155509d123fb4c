import { CircleCheck, Hourglass, LoaderCircle, SearchX, Star, TimerOff, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import type { ApiError } from '../../base/api-error';
import { moneyText } from '../../language/figures';
import { rich, starsText, t } from '../../language/words';
import { marks } from './pay-button';
import { TipAgain } from './tip-again';
import { TipStatus } from './tip-status';
import { useReturnedTip } from './use-returned-tip';
import './tip-outcome.css';

const otherStages = {
  processing: [<Hourglass />, 'tip.processing', 'tip.processingText'],
  expired: [<TimerOff />, 'tip.expired', 'tip.expiredText'],
  reversed: [<Undo2 />, 'tip.refunded', 'tip.refundedText'],
  unknown: [<SearchX />, 'tip.unknown', 'tip.unknownText'],
  paid: [<Undo2 />, 'tip.partlyRefunded', 'tip.partlyRefundedText'],
} as const;

const ROUND_WORDS = { counted: 'tip.roundCounted', missed: 'tip.roundMissed' } as const;
const VOTE_WORDS = { counted: 'tip.voteCounted', missed: 'tip.voteMissed' } as const;

interface TipOutcomeProps {
  orderId: string;
  show: PublicShow | undefined;
  onRefusal: (error: ApiError) => void;
}

/** The page that Stripe returns to. */
export default function TipOutcome({ orderId, show, onRefusal }: TipOutcomeProps): ReactNode {
  const { stage, stars, reversedStars, airing, receiptUrl, round, vote, tip } =
    useReturnedTip(orderId);
  const receipt = receiptUrl && (
    <a href={receiptUrl} target="_blank" rel="noreferrer">
      {t('tip.receipt')}
    </a>
  );

  if (stage === 'confirming') {
    return (
      <TipStatus icon={<LoaderCircle />} title={t('tip.confirming')} mood="wait">
        <p>{t('tip.confirmingText')}</p>
        <a href="/guest-donate">{t('tip.back')}</a>
      </TipStatus>
    );
  }
  if (stage === 'paid' && reversedStars === 0) {
    const name = tip?.guestName ?? t('tip.theGuest');
    // Once the show is over, nothing is waiting to go on air.
    const hasAired = airing === 'aired';
    const tellsAiring = hasAired || (airing && show?.show);
    return (
      <TipStatus icon={<Star fill="currentColor" />} title={t('tip.thanks')} mood="celebrate">
        <p className="tip-summary">
          {rich('tip.got', { ...marks, name, amount: starsText(stars) })}
        </p>
        {tellsAiring && (
          <p className="tip-airing">
            {hasAired ? <CircleCheck /> : <Hourglass />}
            {hasAired ? t('tip.aired') : t('tip.waiting')}
          </p>
        )}
        {round && <p className="tip-note">{t(ROUND_WORDS[round])}</p>}
        {vote && <p className="tip-note">{t(VOTE_WORDS[vote])}</p>}
        <p>
          {tip && show ? t('tip.paidMine', { price: moneyText(tip.amountCents) }) : t('tip.paid')}
        </p>
        {show && tip?.draft && <TipAgain show={show} sent={tip.draft} onRefusal={onRefusal} />}
        <p className="tip-status-links">
          <a href="/guest-donate">{t('tip.another')}</a>
          {receipt}
        </p>
      </TipStatus>
    );
  }
  const [icon, title, text] = otherStages[stage];
  return (
    <TipStatus icon={icon} title={t(title)}>
      <p>{t(text, { amount: starsText(stars - reversedStars) })}</p>
      <a className="tip-button" href="/guest-donate">
        {t('tip.back')}
      </a>
      <p className="tip-status-links">
        <a href="/policies#contact">{t('tip.contact')}</a>
        {receipt}
      </p>
    </TipStatus>
  );
}
