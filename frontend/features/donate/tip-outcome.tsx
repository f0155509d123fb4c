import { Hourglass, LoaderCircle, SearchX, Star, TimerOff, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCents, formatStars } from '#shared/money';
import { useReturnedTip } from './last-tip';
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
  const { stage, stars, reversedStars, tip } = useReturnedTip(orderId);

  if (stage === 'confirming') {
    return (
      <TipStatus icon={<LoaderCircle />} title="Confirming your payment…" mood="wait">
        <p>If you paid, the guest gets the stars even if you close this page.</p>
        <a href="/guest-donate">Back to the form</a>
      </TipStatus>
    );
  }
  if (stage === 'paid' && reversedStars === 0) {
    return (
      <TipStatus icon={<Star fill="currentColor" />} title="Thank you!" mood="celebrate">
        <p className="tip-summary">
          <bdi>{tip?.guestName ?? 'The guest'}</bdi> got <strong>{formatStars(stars)}</strong>
        </p>
        <p>
          {tip
            ? `Your ${formatCents(tip.amountCents)} tip is in. Stripe will email your receipt.`
            : 'This tip has been paid.'}
        </p>
        <a className="tip-button" href="/guest-donate">
          Send another tip
        </a>
      </TipStatus>
    );
  }
  const partlyRefunded = {
    icon: <Undo2 />,
    title: 'Part of this tip was refunded',
    text: `The guest keeps ${formatStars(stars - reversedStars)}.`,
  };
  const { text, ...status } = stage === 'paid' ? partlyRefunded : unpaidStages[stage];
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
