import { Button } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { refresh } from '../../api/queries';
import { useMe } from '../../api/use-me';
import { useOrder } from '../../flows/checkout/use-order';
import { pausedGift, RESUME_GIFT } from '../../flows/giving/paused-gift';
import { starsText, t } from '../../language/words';
import { Notice } from '../../ui/notice';

const UNPAID_STAGES = {
  confirming: { status: 'info', title: 'store.confirming', note: 'store.confirmingNote' },
  processing: { status: 'info', title: 'store.processing', note: 'store.processingNote' },
  expired: { status: 'warning', title: 'store.expired', note: 'store.expiredNote' },
  reversed: { status: 'warning', title: 'store.refunded', note: 'store.refundedNote' },
  unknown: { status: 'error', title: 'store.unknown', note: 'store.unknownNote' },
} as const;

/** What Stripe's return shows above the packages. */
export function PurchaseOutcome({ orderId }: { orderId: string }): ReactNode {
  const { stage, stars, reversedStars } = useOrder('package', orderId);
  const [waitingGuest] = useState(pausedGift.read);
  const balance = useMe()?.stars ?? 0;
  const [hasNewBalance, setHasNewBalance] = useState(false);

  useEffect(() => {
    if (stage === 'paid') void refresh('GET /api/users/me').then(() => setHasNewBalance(true));
  }, [stage, reversedStars]);

  if (stage !== 'paid' || !hasNewBalance) {
    const { status, title, note } = UNPAID_STAGES[stage === 'paid' ? 'confirming' : stage];
    return (
      <Notice status={status} title={t(title)}>
        {t(note)}
      </Notice>
    );
  }
  const balanceText = t('store.balanceNow', { amount: starsText(balance) });
  if (reversedStars > 0) {
    return (
      <Notice status="warning" title={t('store.partRefunded')}>
        {t('store.tookBack', { amount: starsText(reversedStars), total: stars })} {balanceText}
      </Notice>
    );
  }
  return (
    <Notice
      status="success"
      title={t('store.thanks', { amount: starsText(stars) })}
      action={
        <Button asChild size="sm" colorPalette="green" alignSelf="center">
          {waitingGuest ? (
            <Link to={`/dashboard?${RESUME_GIFT}`}>{t('store.backToGift')}</Link>
          ) : (
            <Link to="/dashboard">{t('store.supportGuest')}</Link>
          )}
        </Button>
      }
    >
      {balanceText}
    </Notice>
  );
}
