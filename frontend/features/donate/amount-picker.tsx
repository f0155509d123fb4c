import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { formatCents } from '#shared/money';
import { readCents } from '#shared/typed-numbers';
import { presetAsTyped, presetsCents } from './tip-draft';
import { TipField } from './tip-field';

const shortDollars = (cents: number): string => formatCents(cents).replace(/\.00$/, '');

interface AmountPickerProps {
  settings: PublicShow['settings'];
  amount: string;
  problem: string | undefined;
  onChange: (amount: string) => void;
}

export function AmountPicker({
  settings,
  amount,
  problem,
  onChange,
}: AmountPickerProps): ReactNode {
  const range = [settings.minDonationCents, settings.maxDonationCents]
    .map(shortDollars)
    .join(' to ');
  return (
    <TipField label="Amount (USD)" aside={range} problem={problem}>
      {(control) => (
        <>
          <div className="tip-presets">
            {presetsCents(settings).map((cents) => (
              <button
                key={cents}
                type="button"
                className="tip-choice"
                aria-pressed={readCents(amount, 'usd').value === cents}
                onClick={() => onChange(presetAsTyped(cents))}
              >
                {shortDollars(cents)}
              </button>
            ))}
          </div>
          <div className="tip-dollars">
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
