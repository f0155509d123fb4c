import { Button, Link, Text } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AdminOrder } from '#shared/contracts/payments';
import { formatStars } from '#shared/money';
import { useApi } from '../../api/queries';
import { useMe } from '../../api/use-me';
import { Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { Facts } from './facts';
import { RefundForm } from './refund-form';
import { formatAmount } from '../../ui/amounts';

function Refund({ order }: { order: AdminOrder }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const me = useMe();
  if (!me?.isAdmin) return null;
  if (order.refundableCents <= 0) return <Text color="fg.muted">Nothing is left to refund.</Text>;
  if (isOpen) return <RefundForm order={order} onClose={() => setOpen(false)} />;
  return (
    <Button variant="outline" alignSelf="start" onClick={() => setOpen(true)}>
      <Undo2 />
      Refund…
    </Button>
  );
}

export function OrderDetails({ orderId }: { orderId: string }): ReactNode {
  // A refund's effect must never be worked out from a balance seen on an earlier visit.
  const query = useApi('GET /api/admin/orders/{id}', { params: { id: orderId } }, { gcTime: 0 });
  return (
    <Loaded query={query} failure="Failed to load the payment">
      {({ order }) => (
        <>
          <Facts
            facts={{
              Paid: `${formatAmount(order.amountCents)} for ${formatStars(order.receivedStars)}`,
              'Card fee covered':
                order.coveredFeeCents > 0
                  ? `${formatAmount(order.coveredFeeCents)} of that, which bought no stars and is refunded last`
                  : undefined,
              'Stripe’s fees': order.stripeFeeCents
                ? formatAmount(order.stripeFeeCents)
                : undefined,
              Returned:
                order.reversedCents > 0
                  ? `${formatAmount(order.reversedCents)}, taking back ${formatStars(order.reversedStars)}`
                  : undefined,
              Dispute: order.disputeStatus?.replaceAll('_', ' '),
              Receipt: order.receiptUrl ? (
                <Link href={order.receiptUrl} target="_blank" rel="noreferrer" variant="underline">
                  Open on Stripe
                </Link>
              ) : undefined,
            }}
          />
          {order.problem && <Notice status="warning">{order.problem}</Notice>}
          <Refund order={order} />
        </>
      )}
    </Loaded>
  );
}
