import { useEffect, useState } from 'react';
import { stored, type Stored } from '../../base/stored';

export interface Draft<Values> {
  values: Values;
  /** Only the fields that were typed in. */
  edits: Partial<Values>;
  isEdited: boolean;
  edit: (changes: Partial<Values>) => void;
  /** The `value` and `onChange` of one field. */
  bind: <Name extends keyof Values>(
    name: Name,
  ) => { value: Values[Name]; onChange: (value: Values[Name]) => void };
  discard: () => void;
  /** For the `onSuccess` of the render that saved: drops its edits, and keeps any typed since. */
  dropSent: () => void;
}

function keptEdits<Values>(name?: string): Stored<Partial<Values>> | undefined {
  return name ? stored('sessionStorage', `draft:${name}`) : undefined;
}

/**
 * Edits laid over saved values: a fresh read updates untouched fields and never what was typed.
 * With `keepAs`, they also outlast a reload or a visit to another page.
 */
export function useDraft<Values extends object>(saved: Values, keepAs?: string): Draft<Values> {
  const [edits, setEdits] = useState(
    () => keptEdits<Values>(keepAs)?.read() ?? ({} as Partial<Values>),
  );
  useEffect(() => keptEdits<Values>(keepAs)?.write(edits), [keepAs, edits]);

  const values = { ...saved, ...edits };
  const edit = (changes: Partial<Values>): void => setEdits((held) => ({ ...held, ...changes }));
  return {
    values,
    edits,
    isEdited: JSON.stringify(values) !== JSON.stringify(saved),
    edit,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => setEdits((held) => ({ ...held, [name]: value })),
    }),
    discard: () => setEdits({}),
    dropSent: () =>
      setEdits((held) => {
        const newer = Object.entries(held).filter(
          ([name, value]) => value !== values[name as keyof Values],
        );
        return Object.fromEntries(newer) as Partial<Values>;
      }),
  };
}
