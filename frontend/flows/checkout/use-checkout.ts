import { useEffect, useRef, useState } from 'react';
import type { Api } from '#shared/contracts/index';
import { api, type Request } from '../../api/client';
import { newKey } from '../../api/new-key';
import { recheckUserAfter, refresh, type Read } from '../../api/queries';
import { CHECKOUT_PATIENCE_MS, retryWhileBusy } from '../../api/retry';
import type { ApiError } from '../../base/api-error';
import { errorText } from '../../language/error-text';
import { useLastOrder } from './last-order';

type CheckoutCall =
  'POST /api/stars/checkout' | 'POST /api/public/donations' | 'POST /api/stars/donations';

type Body<Call extends CheckoutCall> = NonNullable<Request<Call>['body']>;

interface Checkout<Call extends CheckoutCall> {
  start: (body: Body<Call>, onOrder?: (orderId: string) => void) => void;
  /** Stops waiting, and forgets a failure. */
  reset: () => void;
  /** From the click until the browser has left for the pay page. */
  isPending: boolean;
  /** Why this is taking long, while it is. */
  waitText?: string;
  failureText?: string;
}

type Progress = Pick<Checkout<CheckoutCall>, 'isPending' | 'waitText' | 'failureText'>;

const idle: Progress = { isPending: false };

function waitTextFor({ status, code }: ApiError): string {
  if (status === 429) {
    return 'Payments are busy right now, so you are waiting in line. Keep this page open: it will carry on by itself.';
  }
  const silent = code === 'payments_unavailable' ? 'Stripe, our card processor,' : 'The server';
  return `${silent} is not answering. This page keeps trying, or you can cancel and try later.`;
}

function failureTextFor(error: ApiError): string {
  return error.code === 'already_paid'
    ? 'You have already paid at your last checkout. Go on only if you mean to pay again.'
    : errorText(error, 'The payment could not be started. Please try again.');
}

/**
 * Opens an order in place of the buyer's last one, and goes to Stripe's pay page. `refreshes` are
 * the reads that show its terms. They are fetched again when the server finds them outdated.
 */
export function useCheckout<Call extends CheckoutCall>(
  call: Call,
  refreshes: Read[],
): Checkout<Call> {
  const lastOrder = useLastOrder(call === 'POST /api/stars/checkout' ? 'package' : 'tip');
  const [progress, setProgress] = useState(idle);
  const waiting = useRef<AbortController>(undefined);
  // An order whose reply was lost cannot be paid, so its key need not outlive the form.
  const unanswered = useRef<{ request: string; idempotencyKey: string }>(undefined);

  function reset(): void {
    waiting.current?.abort();
    waiting.current = undefined;
    setProgress(idle);
  }

  useEffect(() => {
    // The Back button can restore the page exactly as it was left.
    const resume = ({ persisted }: PageTransitionEvent): unknown => persisted && reset();
    window.addEventListener('pageshow', resume);
    return () => {
      window.removeEventListener('pageshow', resume);
      // Someone who has closed the form must not be taken away.
      waiting.current?.abort();
    };
  }, []);

  async function open(terms: Body<Call>, onOrder?: (orderId: string) => void): Promise<void> {
    const { signal } = (waiting.current = new AbortController());
    const body = { ...terms, replaces: lastOrder.read()?.id };
    const request = JSON.stringify([call, body]);
    if (unanswered.current?.request !== request)
      unanswered.current = { request, idempotencyKey: newKey() };
    const { idempotencyKey } = unanswered.current;
    setProgress({ isPending: true });
    try {
      const order = await retryWhileBusy(() => api<CheckoutCall>(call, { body, idempotencyKey }), {
        patienceMs: CHECKOUT_PATIENCE_MS,
        isIdempotent: true satisfies Api[CheckoutCall]['idempotent'],
        onWait: (cause) => setProgress({ isPending: true, waitText: waitTextFor(cause) }),
        signal,
      });
      if (signal.aborted) return;
      unanswered.current = undefined;
      lastOrder.write({ id: order.orderId });
      onOrder?.(order.orderId);
      location.assign(order.url);
    } catch (failure) {
      if (signal.aborted) return;
      const error = failure as ApiError;
      if (error.code === 'already_paid') lastOrder.write(undefined);
      if (error.status === 404 || error.status === 409) void refresh(...refreshes);
      recheckUserAfter(error);
      waiting.current = undefined;
      setProgress({ isPending: false, failureText: failureTextFor(error) });
    }
  }

  return { ...progress, reset, start: (body, onOrder) => waiting.current ?? open(body, onOrder) };
}
