import { useMe } from '../../api/use-me';
import type { ApiError } from '../../base/api-error';
import { useCheckout, type CheckoutProgress } from '../../flows/checkout/use-checkout';
import { lastTip } from './last-tip';
import { savedDraft, type TipDraft, type TipReading } from './tip-draft';

export interface TipCheckout extends CheckoutProgress {
  pay: (draft: TipDraft, tip: TipReading) => void;
}

/** Goes to pay a tip, and notes what the form and the return page will need afterwards. */
export function useTipCheckout(onRefusal: (error: ApiError) => void): TipCheckout {
  const call = useMe() ? 'POST /api/stars/donations' : 'POST /api/public/donations';
  const { start, ...progress } = useCheckout(call, onRefusal);
  return {
    ...progress,
    pay(draft, { body, target, chargeCents: amountCents }) {
      if (!body || !target || !amountCents) return;
      savedDraft.write(draft);
      start(body, ({ orderId, secret }) =>
        lastTip.write({ orderId, secret, guestName: target.name, amountCents, draft }),
      );
    },
  };
}
