import { useRef, type ReactNode, type RefObject } from 'react';
import { rich, starsText, t } from '../../language/words';
import type { TipReading } from './tip-draft';
import type { TipCheckout } from './use-tip-checkout';

export const marks = {
  who: (name: ReactNode): ReactNode => <bdi>{name}</bdi>,
  b: (text: ReactNode): ReactNode => <strong>{text}</strong>,
};

/** What the recipient gets for what is about to be paid. */
export function TipSummary({ tip }: { tip: TipReading }): ReactNode {
  const { guestStars, target, vote, hasLostVote } = tip;
  if (!guestStars) return t('tip.enterAmount');
  const name = target?.name ?? t('tip.yourGuest');
  return (
    <>
      {rich('tip.gets', { ...marks, name, amount: starsText(guestStars) })}
      {vote && <small className="tip-vote"> {t('tip.voteFor', { option: vote.text })}</small>}
      {hasLostVote && <span className="tip-vote tip-problem"> {t('tip.voteLost')}</span>}
    </>
  );
}

interface PayButtonProps {
  checkout: TipCheckout;
  label: string;
  ref?: RefObject<HTMLButtonElement | null>;
}

/** Submits its form, and says why a checkout is slow or has failed. */
export function PayButton({ checkout, label, ref }: PayButtonProps): ReactNode {
  const ownRef = useRef<HTMLButtonElement>(null);
  const button = ref ?? ownRef;

  function cancel(): void {
    button.current?.focus();
    checkout.reset();
  }

  return (
    <>
      <button ref={button} className="tip-button" aria-busy={checkout.isPending}>
        {checkout.isPending ? t('tip.opening') : label}
      </button>
      {checkout.waitText && (
        <>
          <p className="tip-note" role="status">
            {checkout.waitText}
          </p>
          <button type="button" className="tip-choice" onClick={cancel}>
            {t('tip.cancel')}
          </button>
        </>
      )}
      {checkout.failureText && (
        <p className="tip-note tip-failure" role="alert">
          {checkout.failureText}
        </p>
      )}
    </>
  );
}
