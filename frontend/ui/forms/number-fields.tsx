import type { ReactNode } from 'react';
import { formatMoney } from '#shared/format-money';
import { decimalsOf } from '#shared/minor-units';
import { showLocale } from '../../base/show-locale';
import { TextField, type TextFieldProps } from './fields';

// Both hold text, to be read with number-ranges.ts: `type="number"` drops or misreads `7,5`.

export function IntegerField(props: TextFieldProps): ReactNode {
  return <TextField inputMode="numeric" fontVariantNumeric="tabular-nums" {...props} />;
}

export function MoneyField(props: TextFieldProps): ReactNode {
  const { currency } = showLocale();
  const sign = formatMoney(0, currency).replace(/\s*0[.0]*$/, '');
  return (
    <IntegerField
      inputMode={decimalsOf(currency) > 0 ? 'decimal' : 'numeric'}
      startElement={sign}
      ps={`calc(1.25rem + ${sign.length * 1.2}ch)`}
      {...props}
    />
  );
}
