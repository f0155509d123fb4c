import type { OrderStatus } from '#shared/contracts/payments';
import { useApi } from '../../api/queries';

const FIRST_POLL_MS = 1_000;
const SLOWEST_POLL_MS = 30_000;

export interface OrderProgress {
  stage: Exclude<OrderStatus, 'open'> | 'confirming' | 'processing' | 'unknown';
  stars: number;
}

/** Follows an order after the return from Stripe. Each poll asks Stripe, so they slow down. */
export function useOrder(id: string): OrderProgress {
  const { data, error } = useApi(
    'GET /api/public/orders/{id}',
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
  if (!data) return { stage: isUnknown(error) ? 'unknown' : 'confirming', stars: 0 };
  const { status, processing, stars } = data.order;
  if (status !== 'open') return { stage: status, stars };
  return { stage: processing ? 'processing' : 'confirming', stars };
}

function isUnknown(error: { status: number } | null): boolean {
  return error?.status === 404 || error?.status === 400;
}
