import { Hourglass, LoaderCircle, SearchX, Star, TimerOff, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatCents, formatStars } from '#shared/money';
import { useOrder } from '../../flows/checkout/use-order';
import { lastTip, savedDraft } from './tip-draft';
import { TipStatus } from './tip-status';

const unpaidStages = {
  processing: {
    icon: <Hourglass />,
    title: 'Your payment is processing',
    text: 'Your bank has yet to confirm it. The guest gets the stars as soon as it does, and you can close this page.',
  },
  expired: {
    icon: <TimerOff />,
    title: 'This payment expired',
    text: 'It was not completed, so you have not been charged.',
  },
  reversed: {
    icon: <Undo2 />,
    title: 'This tip was refunded',
    text: 'The money has gone back to the card that paid it.',
  },
  unknown: {
    icon: <SearchX />,
    title: 'We could not find this payment',
    text: 'Check that the address is complete. If you were charged, please contact us.',
  },
};

/** The page that Stripe returns to. */
export function TipOutcome({ orderId }: { orderId: string }): ReactNode {
  const { stage, stars } = useOrder(orderId);
  const [last] = useState(lastTip.read);
  const tip = last?.orderId === orderId ? last : undefined;

  const isSpent = tip !== undefined && (stage === 'paid' || stage === 'processing');
  useEffect(() => {
    const draft = savedDraft.read();
    if (isSpent && draft) savedDraft.write({ ...draft, guestId: '', message: '' });
  }, [isSpent]);

  if (stage === 'confirming') {
    return (
      <TipStatus icon={<LoaderCircle />} title="Confirming your payment…" mood="wait">
        <p>If you paid, the guest gets the stars even if you close this page.</p>
        <a href="/guest-donate">Back to the form</a>
      </TipStatus>
    );
  }
  if (stage === 'paid') {
    return (
      <TipStatus icon={<Star fill="currentColor" />} title="Thank you!" mood="celebrate">
        <p className="tip-summary">
          <bdi>{tip?.guestName ?? 'Your guest'}</bdi> got <strong>{formatStars(stars)}</strong>
        </p>
        <p>
          Your {tip && `${formatCents(tip.amountCents)} `}tip is in. Stripe will email your receipt.
        </p>
        <a className="tip-button" href="/guest-donate">
          Send another tip
        </a>
      </TipStatus>
    );
  }
  const { text, ...status } = unpaidStages[stage];
  return (
    <TipStatus {...status}>
      <p>{text}</p>
      <a className="tip-button" href="/guest-donate">
        Back to the form
      </a>
      <a href="/policies#contact">Contact us</a>
    </TipStatus>
  );
}
