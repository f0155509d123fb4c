import type { ReactNode } from 'react';
import { SelectField } from '../../ui/forms/fields';

export type ShareScope = 'unpaid' | 'future';

const options = [
  { value: 'unpaid', label: 'Unpaid stars and future gifts' },
  { value: 'future', label: 'Future gifts only' },
] as const;

const hints = {
  unpaid:
    'Also unpaid stars from earlier shows, and refunds of paid ones. What was paid never changes.',
  future: 'Stars already earned keep the share that they have, also if they are refunded.',
};

export function ShareScopeField(props: {
  value: ShareScope;
  onChange: (value: ShareScope) => void;
}): ReactNode {
  return (
    <SelectField
      label="The new share applies to"
      options={options}
      hint={hints[props.value]}
      {...props}
    />
  );
}
