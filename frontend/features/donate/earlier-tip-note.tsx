import type { ReactNode } from 'react';
import { useOrder } from '../../flows/checkout/use-order';

const notes = {
  confirming: 'Your last payment is still being confirmed. There is no need to send it again.',
  processing: 'Your last payment is waiting for your bank. There is no need to send it again.',
  paid: 'Your last tip went through. Thank you!',
  expired: 'Your last payment was not completed, so you have not been charged.',
  reversed: 'Your last tip was refunded.',
  unknown: undefined,
};

/** Above the form, for a tipper who left the return page before it had the answer. */
export function EarlierTipNote({ orderId }: { orderId: string }): ReactNode {
  const note = notes[useOrder('tip', orderId).stage];
  return (
    note && (
      <p className="tip-note" role="status">
        {note}
      </p>
    )
  );
}
