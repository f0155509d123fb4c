import type { ReactNode } from 'react';
import { TextField, type TextFieldProps } from './fields';

// Both hold text, to be read with number-ranges.ts: `type="number"` drops or misreads `7,5`.

export function IntegerField(props: TextFieldProps): ReactNode {
  return <TextField inputMode="numeric" fontVariantNumeric="tabular-nums" {...props} />;
}

export function DollarField(props: TextFieldProps): ReactNode {
  return <IntegerField inputMode="decimal" startElement="$" {...props} />;
}
