import type { CSSProperties, ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { tierOf } from '#shared/tiers';
import { presetsCents, starsFor } from '../../flows/gift-terms/presets';
import { overlayText } from '../../language/default-texts';
import { moneyText } from '../../language/figures';
import { t } from '../../language/words';
import { amountAsTyped } from './read-amount';
import type { TipReading } from './tip-draft';
import { TipField } from './tip-field';

const shortMoney = (cents: number): string => moneyText(cents).replace(/[.,]00(?!\d)/, '');

interface AmountPickerProps {
  show: PublicShow;
  amount: string;
  tip: TipReading;
  problem: string | undefined;
  onChange: (amount: string) => void;
}

export function AmountPicker(props: AmountPickerProps): ReactNode {
  const { show, amount, tip, problem, onChange } = props;
  const { currency } = show.locale;
  const { minDonationCents, maxDonationCents } = show.settings;
  const sign = shortMoney(0).replace('0', '').trim();

  function preset(cents: number): ReactNode {
    const { name, color } = tierOf(starsFor(cents, tip.anonymous, show), show.tiers);
    return (
      <button
        key={cents}
        type="button"
        className="tip-choice"
        style={{ '--tier': color } as CSSProperties}
        aria-pressed={tip.amountCents === cents}
        onClick={() => onChange(amountAsTyped(cents, currency))}
      >
        {shortMoney(cents)} {!show.late && <small>{overlayText(name)}</small>}
      </button>
    );
  }

  return (
    <TipField
      label={t('tip.amount', { currency: currency.toUpperCase() })}
      aside={t('tip.range', {
        least: shortMoney(minDonationCents),
        most: shortMoney(maxDonationCents),
      })}
      problem={problem}
    >
      {(control) => (
        <>
          <div className="tip-presets">{presetsCents(show).map(preset)}</div>
          <div
            className="tip-money"
            data-sign={sign}
            style={{ '--sign-length': sign.length } as CSSProperties}
          >
            <input
              {...control}
              className="tip-input"
              inputMode="decimal"
              autoComplete="off"
              required
              value={amount}
              onFocus={(event) => event.target.select()}
              onChange={(event) => onChange(event.target.value)}
            />
          </div>
        </>
      )}
    </TipField>
  );
}
