import { useEffect, useRef, useState } from 'react';
import type { Api, Reply } from '#shared/contracts/index';
import { api, type Request } from '../../api/client';
import { newKey } from '../../api/new-key';
import { CHECKOUT_PATIENCE_MS, retryWhileBusy } from '../../api/retry';
import type { ApiError } from '../../base/api-error';
import { errorText } from '../../language/error-text';
import { voice } from '../../language/voice';
import { t } from '../../language/words';
import { useLastOrder } from './last-order';

type CheckoutCall =
  'POST /api/stars/checkout' | 'POST /api/public/donations' | 'POST /api/stars/donations';

type Body<Call extends CheckoutCall> = NonNullable<Request<Call>['body']>;

type OnOrder = (order: Reply<'POST /api/public/donations'>) => void;

export interface CheckoutProgress {
  /** Stops waiting, and forgets a failure. */
  reset: () => void;
  /** From the click until the browser has left for the pay page. */
  isPending: boolean;
  /** Why this is taking long, while it is. */
  waitText?: string;
  failureText?: string;
}

interface Checkout<Call extends CheckoutCall> extends CheckoutProgress {
  start: (body: Body<Call>, onOrder?: OnOrder) => void;
}

const idle: Omit<CheckoutProgress, 'reset'> = { isPending: false };

function waitTextFor({ status, code }: ApiError): string {
  if (status === 429) return t('checkout.inLine');
  return code === 'payments_unavailable' ? t('checkout.stripeSilent') : t('checkout.serverSilent');
}

function failureTextFor(error: ApiError): string {
  return error.code === 'already_paid'
    ? t('checkout.alreadyPaid')
    : errorText(error, t('checkout.failed'));
}

/**
 * Opens an order in place of the buyer's last one, and goes to Stripe's pay page. `onRefusal` is
 * called when the terms on screen, or the sign-in, may be out of date.
 */
export function useCheckout<Call extends CheckoutCall>(
  call: Call,
  onRefusal: (error: ApiError) => void,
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

  async function open(terms: Body<Call>, onOrder?: OnOrder): Promise<void> {
    const { signal } = (waiting.current = new AbortController());
    const body = { ...terms, language: voice().language, replaces: lastOrder.read()?.id };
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
      onOrder?.(order);
      location.assign(order.url);
    } catch (failure) {
      if (signal.aborted) return;
      const error = failure as ApiError;
      if (error.code === 'already_paid') lastOrder.write(undefined);
      if (error.status >= 400 && error.status < 429) onRefusal(error);
      waiting.current = undefined;
      setProgress({ isPending: false, failureText: failureTextFor(error) });
    }
  }

  return { ...progress, reset, start: (body, onOrder) => waiting.current ?? open(body, onOrder) };
}
