import { useEffect, useEffectEvent, useState } from 'react';
import type { BuyersOrder, OrderStatus } from '#shared/contracts/payments';
import { useApi } from '../../api/queries';
import { useLastOrder, type OrderKind } from './last-order';

const FIRST_POLL_MS = 1_000;
const SLOWEST_POLL_MS = 30_000;

type Stage = Exclude<OrderStatus, 'open'> | 'confirming' | 'processing' | 'unknown';

export interface OrderProgress extends Pick<BuyersOrder, 'stars' | 'reversedStars'> {
  stage: Stage;
}

function isUnknown(error: { status: number } | null): boolean {
  return error?.status === 404 || error?.status === 400;
}

function stageOf({ status, processing }: BuyersOrder): Stage {
  if (status !== 'open') return status;
  return processing ? 'processing' : 'confirming';
}

/** Follows an order after the return from Stripe. Each poll asks Stripe, so they slow down. */
export function useOrder(kind: OrderKind, id: string): OrderProgress {
  const { data, error } = useApi(
    kind === 'tip' ? 'GET /api/public/orders/{id}' : 'GET /api/stars/orders/{id}',
    { params: { id } },
    {
      refetchInterval({ state }) {
        if (isUnknown(state.error) || (state.data && state.data.order.status !== 'open'))
          return false;
        const polls = state.dataUpdateCount + state.errorUpdateCount;
        return Math.min(SLOWEST_POLL_MS, FIRST_POLL_MS * 1.4 ** polls);
      },
    },
  );
  const order = data?.order.kind === kind ? data.order : undefined;
  const withoutOrder = data || isUnknown(error) ? 'unknown' : 'confirming';
  const stage = order ? stageOf(order) : withoutOrder;

  const lastOrder = useLastOrder(kind);
  const noteStage = useEffectEvent(() => {
    if (lastOrder.read()?.id !== id) return;
    lastOrder.write(stage === 'confirming' ? { id, returned: true } : undefined);
  });
  useEffect(() => noteStage(), [id, stage]);

  return { stage, stars: order?.stars ?? 0, reversedStars: order?.reversedStars ?? 0 };
}

/** The order whose return page the buyer left while it still said "Confirming", if any. */
export function useUnconfirmedOrderId(kind: OrderKind): string | undefined {
  const [last] = useState(useLastOrder(kind).read);
  return last?.returned ? last.id : undefined;
}
