import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import type { PublicShow } from '#shared/contracts/shows';
import { formatCents, formatStars } from '#shared/money';
import { useMe } from '../../api/use-me';
import { useCheckout } from '../../flows/checkout/use-checkout';
import { PolicyLinks } from '../../flows/checkout/policy-links';
import { useUnconfirmedOrderId } from '../../flows/checkout/use-order';
import { AmountPicker } from './amount-picker';
import { EarlierTipNote } from './earlier-tip-note';
import { GuestPicker } from './guest-picker';
import { lastTip } from './last-tip';
import { SenderFields } from './sender-fields';
import { firstDraft, readTip, savedDraft, type TipDraft } from './tip-draft';

interface TipFormProps {
  show: PublicShow;
  scannedGuestId: string | null;
  wasCancelled: boolean;
}

export function TipForm({ show, scannedGuestId, wasCancelled }: TipFormProps): ReactNode {
  const [draft, setDraft] = useState(() => firstDraft(show, scannedGuestId));
  const [wasSubmitted, setSubmitted] = useState(false);
  const payButton = useRef<HTMLButtonElement>(null);
  const call = useMe() ? 'POST /api/stars/donations' : 'POST /api/public/donations';
  const checkout = useCheckout(call, ['GET /api/public/show']);
  const unconfirmedId = useUnconfirmedOrderId('tip');

  // Back can restore the page exactly as it was left, with a tip that has been paid since.
  useEffect(() => {
    const reread = ({ persisted }: PageTransitionEvent): void => {
      if (!persisted) return;
      setDraft((left) => savedDraft.read() ?? left);
      setSubmitted(false);
    };
    window.addEventListener('pageshow', reread);
    return () => window.removeEventListener('pageshow', reread);
  }, []);

  const { problems, amountCents, guestStars, body } = readTip(draft, show);
  const guestName = show.guests.find(({ id }) => id === draft.guestId)?.name;
  // A field that is still empty is not a mistake until the form is sent.
  const shown = Object.fromEntries(
    Object.entries(problems).filter(([field]) => wasSubmitted || draft[field as keyof TipDraft]),
  );

  function change(changes: Partial<TipDraft>): void {
    const next = { ...draft, ...changes };
    setDraft(next);
    savedDraft.write(next);
    checkout.reset();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    flushSync(() => setSubmitted(true));
    if (!body || !guestName) {
      form
        .querySelector<HTMLElement>('[aria-invalid=true] input, .tip-input[aria-invalid=true]')
        ?.focus();
      return;
    }
    // The fields are about to be disabled, which would drop the keyboard's focus.
    payButton.current?.focus();
    savedDraft.write(draft);
    checkout.start(body, (orderId) =>
      lastTip.write({ orderId, guestName, amountCents: body.amountCents }),
    );
  }

  function cancel(): void {
    payButton.current?.focus();
    checkout.reset();
  }

  return (
    <form className="tip-form" aria-label="Send a tip" noValidate onSubmit={submit}>
      {unconfirmedId && <EarlierTipNote orderId={unconfirmedId} />}
      {wasCancelled && !wasSubmitted && (
        <p className="tip-note" role="status">
          The payment was cancelled or declined, so you have not been charged. You can try again.
        </p>
      )}
      <fieldset className="tip-form" disabled={checkout.isPending}>
        <GuestPicker
          guests={show.guests}
          guestId={draft.guestId}
          problem={shown.guestId}
          onChange={(guestId) => change({ guestId })}
        />
        <AmountPicker
          settings={show.settings}
          amount={draft.amount}
          problem={shown.amount}
          onChange={(amount) => change({ amount })}
        />
        <SenderFields show={show} draft={draft} problems={shown} onChange={change} />
      </fieldset>

      <div className="tip-pay">
        <p className="tip-summary" aria-live="polite">
          {guestStars ? (
            <>
              <bdi>{guestName ?? 'Your guest'}</bdi> gets <strong>{formatStars(guestStars)}</strong>
            </>
          ) : (
            'Enter an amount to see the stars'
          )}
        </p>
        <button ref={payButton} className="tip-button" aria-busy={checkout.isPending}>
          {checkout.isPending
            ? 'Opening payment…'
            : `Tip ${amountCents ? formatCents(amountCents) : 'now'}`}
        </button>
        {checkout.waitText && (
          <>
            <p className="tip-note" role="status">
              {checkout.waitText}
            </p>
            <button type="button" className="tip-choice" onClick={cancel}>
              Cancel
            </button>
          </>
        )}
        {checkout.failureText && (
          <p className="tip-note tip-failure" role="alert">
            {checkout.failureText}
          </p>
        )}
        <p className="tip-small-print">
          <PolicyLinks />
        </p>
      </div>
    </form>
  );
}
