import type { ReactNode } from 'react';
import { useOrder } from '../../flows/checkout/use-order';
import { t } from '../../language/words';

const notes = {
  confirming: 'tip.earlierConfirming',
  processing: 'tip.earlierProcessing',
  paid: 'tip.earlierPaid',
  expired: 'tip.earlierExpired',
  reversed: 'tip.earlierReversed',
  unknown: undefined,
} as const;

/** Above the form, for a tipper who left the return page before it had the answer. */
export default function EarlierTipNote({ orderId }: { orderId: string }): ReactNode {
  const note = notes[useOrder('tip', orderId).stage];
  return (
    note && (
      <p className="tip-note" role="status">
        {t(note)}
      </p>
    )
  );
}
