import { useEffect, useState } from 'react';
import { useOrder, type OrderProgress } from '../../flows/checkout/use-order';
import { lastTip, type LastTip } from './last-tip';
import { savedDraft } from './tip-draft';

/**
 * Follows a tip after the return from Stripe. Its guest, message and vote leave the form at once, so that
 * a paid tip is never ready to send again, and go back if the payment comes to nothing.
 */
export function useReturnedTip(orderId: string): OrderProgress & { tip?: LastTip } {
  const [last] = useState(lastTip.read);
  const mine = last?.orderId === orderId ? last : undefined;
  const progress = useOrder('tip', orderId, mine?.secret);
  const hasExpired = progress.stage === 'expired';

  useEffect(() => {
    const [tip, draft] = [lastTip.read(), savedDraft.read()];
    if (tip?.orderId !== orderId || !draft) return;
    if (hasExpired) {
      if (!draft.message) savedDraft.write({ ...draft, ...tip.taken });
    } else if (!tip.taken) {
      const { guestId, message, optionId } = draft;
      lastTip.write({ ...tip, taken: { guestId, message, optionId } });
      savedDraft.write({ ...draft, guestId: '', message: '', optionId: undefined });
    }
  }, [orderId, hasExpired]);

  return { ...progress, tip: mine };
}
