import { Button } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatStars } from '#shared/money';
import { refresh } from '../../api/queries';
import { useMe } from '../../api/use-me';
import { useOrder } from '../../flows/checkout/use-order';
import { Notice } from '../../ui/notice';

const unpaidStages = {
  confirming: {
    status: 'info',
    title: 'Confirming your payment…',
    children: 'If you paid, your stars arrive even if you leave this page.',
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
  const { stage, stars } = useOrder(orderId);
  const balance = useMe()?.stars ?? 0;
  const [hasNewBalance, setHasNewBalance] = useState(false);

  useEffect(() => {
    if (stage === 'paid') void refresh('GET /api/users/me').then(() => setHasNewBalance(true));
  }, [stage]);

  if (stage !== 'paid') return <Notice {...unpaidStages[stage]} />;
  if (!hasNewBalance) return <Notice {...unpaidStages.confirming} />;
  return (
    <Notice
      status="success"
      title={`Thank you! You bought ${formatStars(stars)}.`}
      action={
        <Button asChild size="sm" colorPalette="green" alignSelf="center">
          <Link to="/dashboard">Support a guest</Link>
        </Button>
      }
    >
      Your balance is now {formatStars(balance)}.
    </Notice>
  );
}
