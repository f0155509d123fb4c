import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import type { PublicShow } from '#shared/contracts/shows';
import type { ApiError } from '../../base/api-error';
import { useUnconfirmedOrderId } from '../../flows/checkout/last-order';
import { PolicyLinks } from '../../flows/checkout/policy-links';
import { moneyText } from '../../language/figures';
import { t } from '../../language/words';
import { AlertPreview } from './alert-preview';
import { AmountPicker } from './amount-picker';
import { EarlierTipNote, RoundTicker, TipContests } from './on-demand';
import { PayButton, TipSummary } from './pay-button';
import { RecipientPicker } from './recipient-picker';
import { SenderFields } from './sender-fields';
import { Steady } from './steady';
import { firstDraft, readTip, savedDraft, type TipDraft } from './tip-draft';
import { TipCheck } from './tip-field';
import { useTipCheckout } from './use-tip-checkout';

interface TipFormProps {
  show: PublicShow;
  scannedGuestId: string | null;
  wasCancelled: boolean;
  onRefusal: (error: ApiError) => void;
}

export function TipForm(props: TipFormProps): ReactNode {
  const { show, scannedGuestId, wasCancelled, onRefusal } = props;
  const [draft, setDraft] = useState(() => firstDraft(show, scannedGuestId));
  const [wasSubmitted, setSubmitted] = useState(false);
  const payButton = useRef<HTMLButtonElement>(null);
  const checkout = useTipCheckout(onRefusal);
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

  const tip = readTip(draft, show);
  // A field that is still empty is not a mistake until the form is sent.
  const shown = Object.fromEntries(
    Object.entries(tip.problems).filter(
      ([field]) => wasSubmitted || draft[field as keyof TipDraft],
    ),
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
    // The fields are about to be disabled, which would drop the keyboard's focus.
    const next = tip.body
      ? payButton.current
      : form.querySelector<HTMLElement>('[aria-invalid=true] input, .tip-input[aria-invalid=true]');
    next?.focus();
    checkout.pay(draft, tip);
  }

  return (
    <form className="tip-form" aria-label={t('tip.form')} noValidate onSubmit={submit}>
      {unconfirmedId && <EarlierTipNote orderId={unconfirmedId} />}
      {wasCancelled && !wasSubmitted && (
        <p className="tip-note" role="status">
          {t('tip.cancelled')}
        </p>
      )}
      {show.late && <p className="tip-note">{t('tip.late')}</p>}
      <fieldset className="tip-form" disabled={checkout.isPending}>
        <div>
          <Steady>
            {(show.round || show.poll || show.milestones.length > 0) && (
              <TipContests
                show={show}
                targetId={tip.target?.id}
                optionId={draft.optionId}
                onChange={change}
              />
            )}
          </Steady>
          <RecipientPicker
            show={show}
            picked={tip.target}
            problem={shown.guestId}
            onChange={(guestId) => change({ guestId })}
          />
        </div>
        <AmountPicker
          show={show}
          amount={draft.amount}
          tip={tip}
          problem={shown.amount}
          onChange={(amount) => change({ amount })}
        />
        <SenderFields show={show} draft={draft} tip={tip} problems={shown} onChange={change} />
        {!show.late && <AlertPreview show={show} draft={draft} tip={tip} />}
        {tip.feeCents !== 0 && (
          <TipCheck
            label={t('tip.coverFee')}
            hint={tip.feeCents ? t('tip.coverFeeText', { price: moneyText(tip.feeCents) }) : ''}
            checked={draft.coverFee}
            onChange={(coverFee) => change({ coverFee })}
          />
        )}
      </fieldset>

      <div className="tip-pay">
        {show.round && <RoundTicker round={show.round} targetId={tip.target?.id} />}
        <p className="tip-summary" aria-live="polite">
          <TipSummary tip={tip} />
        </p>
        <PayButton
          ref={payButton}
          checkout={checkout}
          label={
            tip.chargeCents ? t('tip.pay', { price: moneyText(tip.chargeCents) }) : t('tip.payNow')
          }
        />
      </div>
      <p className="tip-small-print">
        <PolicyLinks show={show} />
      </p>
    </form>
  );
}
