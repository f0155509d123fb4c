import { useEffect, useEffectEvent, useState } from 'react';
import type { BuyersOrder, OrderStatus } from '#shared/contracts/payments';
import { api } from '../../api/client';
import { usePolled } from '../../api/use-polled';
import { useLastOrder, type OrderKind } from './last-order';
import { delayMs, isUnknown, storedOnlySince } from './order-polls';

type Stage = Exclude<OrderStatus, 'open'> | 'confirming' | 'processing' | 'unknown';

export interface OrderProgress extends Pick<
  BuyersOrder,
  'stars' | 'reversedStars' | 'airing' | 'receiptUrl' | 'round' | 'vote'
> {
  stage: Stage;
}

function stageOf({ status, processing }: BuyersOrder): Stage {
  if (status !== 'open') return status;
  return processing ? 'processing' : 'confirming';
}

/** Follows an order after the return from Stripe. */
export function useOrder(kind: OrderKind, id: string, secret?: string): OrderProgress {
  const [returnedMs] = useState(Date.now);
  const { data, error } = usePolled({
    subject: id,
    read() {
      const storedOnly = storedOnlySince(returnedMs);
      return kind === 'tip'
        ? api('GET /api/public/orders/{id}', { params: { id }, query: { secret, storedOnly } })
        : api('GET /api/stars/orders/{id}', { params: { id }, query: { storedOnly } });
    },
    delayMs,
  });
  const order = data?.order.kind === kind ? data.order : undefined;
  const withoutOrder = data || isUnknown(error) ? 'unknown' : 'confirming';
  const stage = order ? stageOf(order) : withoutOrder;

  const lastOrder = useLastOrder(kind);
  const noteStage = useEffectEvent(() => {
    if (lastOrder.read()?.id !== id) return;
    lastOrder.write(stage === 'confirming' ? { id, returned: true } : undefined);
  });
  useEffect(() => noteStage(), [id, stage]);

  return { stars: 0, reversedStars: 0, ...order, stage };
}
