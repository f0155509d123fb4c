import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import type { ApiError } from '../../base/api-error';
import { moneyText } from '../../language/figures';
import { t } from '../../language/words';
import { PayButton, TipSummary } from './pay-button';
import { readTip, type TipDraft } from './tip-draft';
import { useTipCheckout } from './use-tip-checkout';

interface TipAgainProps {
  show: PublicShow;
  sent: TipDraft;
  onRefusal: (error: ApiError) => void;
}

/** The same tip without its message, on today's terms, while the show still takes it. */
export function TipAgain({ show, sent, onRefusal }: TipAgainProps): ReactNode {
  const checkout = useTipCheckout(onRefusal);
  const draft = { ...sent, message: '' };
  const tip = readTip(draft, show);
  // Someone who hid their name must not go on air under it with one tap.
  const isSame = tip.anonymous === sent.anonymous;
  if (!tip.body || !tip.chargeCents || !isSame || !show.settings.publicTipsOpen) return null;
  return (
    <form
      className="tip-again"
      onSubmit={(event) => {
        event.preventDefault();
        checkout.pay(draft, tip);
      }}
    >
      {show.late && <p className="tip-note">{t('tip.late')}</p>}
      <PayButton
        checkout={checkout}
        label={t('tip.again', { price: moneyText(tip.chargeCents) })}
      />
      <small>
        <TipSummary tip={tip} />
      </small>
    </form>
  );
}
