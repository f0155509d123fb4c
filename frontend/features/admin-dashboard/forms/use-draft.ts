import { useState } from 'react';

export interface Draft<Values> {
  values: Values;
  isEdited: boolean;
  edit: (changes: Partial<Values>) => void;
  /** The `value` and `onChange` of one field. */
  bind: <Name extends keyof Values>(
    name: Name,
  ) => { value: Values[Name]; onChange: (value: Values[Name]) => void };
  discard: () => void;
}

/** Edits laid over saved values: a fresh read updates untouched fields and never what was typed. */
export function useDraft<Values extends object>(saved: Values): Draft<Values> {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values = { ...saved, ...edits };
  const edit = (changes: Partial<Values>): void => setEdits((held) => ({ ...held, ...changes }));
  return {
    values,
    isEdited: JSON.stringify(values) !== JSON.stringify(saved),
    edit,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => setEdits((held) => ({ ...held, [name]: value })),
    }),
    discard: () => setEdits({}),
  };
}
