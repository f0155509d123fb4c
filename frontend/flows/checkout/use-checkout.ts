import { useEffect, useState } from 'react';
import type { ApiError } from '../../base/api-error';
import type { Request } from '../../api/client';
import type { Read } from '../../api/queries';
import { CHECKOUT_PATIENCE_MS } from '../../api/retry';
import { useAction } from '../../api/use-action';

type CheckoutCall = 'POST /api/stars/checkout' | 'POST /api/public/donations';

interface Checkout<Call extends CheckoutCall> {
  start: (body: Request<Call>['body'], onOrder?: (orderId: string) => void) => void;
  /** From the click until the browser has left for the pay page. */
  isPending: boolean;
  /** Why this is taking long, while it is. */
  waitText: string | undefined;
  error: ApiError | undefined;
  clearError: () => void;
}

/** Opens an order and goes to Stripe's pay page, waiting in line if payments are busy. */
export function useCheckout<Call extends CheckoutCall>(
  call: Call,
  refreshes?: Read[],
): Checkout<Call> {
  const [payUrl, setPayUrl] = useState<string>();
  const action = useAction<CheckoutCall>(call, {
    patienceMs: CHECKOUT_PATIENCE_MS,
    isIdempotent: true,
    refreshes,
  });

  // In an effect, so that someone who has closed the form meanwhile is not taken away.
  useEffect(() => {
    if (!payUrl) return;
    location.assign(payUrl);
    // The Back button can restore the page exactly as it was left.
    const resume = (): void => setPayUrl(undefined);
    window.addEventListener('pageshow', resume);
    return () => window.removeEventListener('pageshow', resume);
  }, [payUrl]);

  const isPending = action.isPending || payUrl !== undefined;
  return {
    start(body, onOrder) {
      if (isPending) return;
      void action.run({ body }).then((order) => {
        if (!order) return;
        onOrder?.(order.orderId);
        setPayUrl(order.url);
      });
    },
    isPending,
    waitText: action.isWaiting
      ? 'Payments are busy right now, so you are waiting in line. Keep this page open: it will carry on by itself.'
      : undefined,
    error: action.error,
    clearError: action.clearError,
  };
}
