import { useEffect, useState } from 'react';
import { stored } from '../../base/stored';
import { useOrder, type OrderProgress } from '../../flows/checkout/use-order';
import { savedDraft } from './tip-draft';

interface LastTip {
  orderId: string;
  guestName: string;
  amountCents: number;
  /** What was taken out of the form when the tipper came back from paying. */
  taken?: { guestId: string; message: string };
}

/** The tip that this tab last went to pay. */
export const lastTip = stored<LastTip>('sessionStorage', 'last-tip');

/**
 * Follows a tip after the return from Stripe. Its guest and message leave the form at once, so that
 * a paid tip is never ready to send again, and go back if the payment comes to nothing.
 */
export function useReturnedTip(orderId: string): OrderProgress & { tip?: LastTip } {
  const progress = useOrder('tip', orderId);
  const [last] = useState(lastTip.read);
  const hasExpired = progress.stage === 'expired';

  useEffect(() => {
    const [tip, draft] = [lastTip.read(), savedDraft.read()];
    if (tip?.orderId !== orderId || !draft) return;
    if (hasExpired) {
      if (!draft.message) savedDraft.write({ ...draft, ...tip.taken });
    } else if (!tip.taken) {
      lastTip.write({ ...tip, taken: { guestId: draft.guestId, message: draft.message } });
      savedDraft.write({ ...draft, guestId: '', message: '' });
    }
  }, [orderId, hasExpired]);

  return { ...progress, tip: last?.orderId === orderId ? last : undefined };
}
