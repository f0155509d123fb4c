import { useEffect, useState } from 'react';
import { changedFields } from '#shared/changed-fields';
import { stored, type Stored } from '../../base/stored';

export interface FormDraft<Values> {
  values: Values;
  /** Only the fields that were changed here. Sending no others keeps another admin's changes. */
  edits: Partial<Values>;
  /** What to send for a field: `value` if it is among the edits, and otherwise nothing. */
  ifEdited: <Value>(name: keyof Values, value: Value) => Value | undefined;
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
export function useDraft<Values extends object>(saved: Values, keepAs?: string): FormDraft<Values> {
  const [edits, setEdits] = useState(
    () => keptEdits<Values>(keepAs)?.read() ?? ({} as Partial<Values>),
  );
  useEffect(() => keptEdits<Values>(keepAs)?.write(edits), [keepAs, edits]);

  const values = { ...saved, ...edits };
  // A field that is typed back to its saved value counts as untouched again.
  const edit = (changes: Partial<Values>): void =>
    setEdits((held) => changedFields(saved, { ...held, ...changes }));
  return {
    values,
    edits,
    ifEdited: (name, value) => (name in edits ? value : undefined),
    isEdited: JSON.stringify(values) !== JSON.stringify(saved),
    edit,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => edit({ [name]: value } as unknown as Partial<Values>),
    }),
    discard: () => setEdits({}),
    dropSent: () => setEdits((held) => changedFields(values, held)),
  };
}
