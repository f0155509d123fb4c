import { Button } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount, formatStars } from '#shared/money';
import { refresh } from '../../api/queries';
import { useMe } from '../../api/use-me';
import { useOrder } from '../../flows/checkout/use-order';
import { pausedGift, RESUME_GIFT } from '../../flows/giving/paused-gift';
import { Notice } from '../../ui/notice';

const unpaidStages = {
  confirming: {
    status: 'info',
    title: 'Confirming your payment…',
    children: 'If you paid, your stars arrive even if you leave this page. Do not pay again.',
  },
  processing: {
    status: 'info',
    title: 'Your payment is processing',
    children: 'Your stars arrive as soon as your bank confirms it.',
  },
  expired: {
    status: 'warning',
    title: 'This purchase expired',
    children: 'It was not completed, so you have not been charged.',
  },
  reversed: {
    status: 'warning',
    title: 'This purchase was refunded',
    children: 'Its stars have been taken back.',
  },
  unknown: {
    status: 'error',
    title: 'We could not find this purchase',
    children: 'If you were charged, please contact us.',
  },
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

  if (stage !== 'paid') return <Notice {...unpaidStages[stage]} />;
  if (!hasNewBalance) return <Notice {...unpaidStages.confirming} />;
  if (reversedStars > 0) {
    return (
      <Notice status="warning" title="Part of this purchase was refunded">
        That took back {formatStars(reversedStars)} of {formatCount(stars)}. Your balance is now{' '}
        {formatStars(balance)}.
      </Notice>
    );
  }
  return (
    <Notice
      status="success"
      title={`Thank you! You bought ${formatStars(stars)}.`}
      action={
        <Button asChild size="sm" colorPalette="green" alignSelf="center">
          {waitingGuest ? (
            <Link to={`/dashboard?${RESUME_GIFT}`}>Back to your gift</Link>
          ) : (
            <Link to="/dashboard">Support a guest</Link>
          )}
        </Button>
      }
    >
      Your balance is now {formatStars(balance)}.
    </Notice>
  );
}
