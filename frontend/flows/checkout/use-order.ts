import { useEffect, useEffectEvent } from 'react';
import type { BuyersOrder, OrderStatus } from '#shared/contracts/payments';
import { api } from '../../api/client';
import { usePolled, type Polled } from '../../api/use-polled';
import { useLastOrder, type OrderKind } from './last-order';

const FIRST_POLL_MS = 1_000;
const SLOWEST_POLL_MS = 30_000;
/** About a quarter of an hour. Some gifts never air, and the server does not say which. */
const AIRING_POLLS = 40;

type Stage = Exclude<OrderStatus, 'open'> | 'confirming' | 'processing' | 'unknown';

export interface OrderProgress extends Pick<
  BuyersOrder,
  'stars' | 'reversedStars' | 'airing' | 'receiptUrl' | 'round' | 'vote'
> {
  stage: Stage;
}

function isUnknown(error: { status: number } | undefined): boolean {
  return error?.status === 404 || error?.status === 400;
}

function stageOf({ status, processing }: BuyersOrder): Stage {
  if (status !== 'open') return status;
  return processing ? 'processing' : 'confirming';
}

function delayMs({ data, error, polls }: Polled<{ order: BuyersOrder }>): number | false {
  const { status = 'open', airing } = data?.order ?? {};
  const mayChange = status === 'open' || (airing === 'waiting' && polls < AIRING_POLLS);
  return mayChange && !isUnknown(error) && Math.min(SLOWEST_POLL_MS, FIRST_POLL_MS * 1.4 ** polls);
}

/** Follows an order after the return from Stripe. A poll may ask Stripe, so they slow down. */
export function useOrder(kind: OrderKind, id: string, secret?: string): OrderProgress {
  const { data, error } = usePolled({
    subject: id,
    read: () =>
      kind === 'tip'
        ? api('GET /api/public/orders/{id}', { params: { id }, query: { secret } })
        : api('GET /api/stars/orders/{id}', { params: { id } }),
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
