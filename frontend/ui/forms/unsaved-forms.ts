import { useEffect, useSyncExternalStore, type RefObject } from 'react';

export interface UnsavedForm {
  element: HTMLFormElement;
  /** What its own button says, such as "Save Theme". */
  label: string;
}

let forms: UnsavedForm[] = [];
const listeners = new Set<() => void>();

function publish(next: UnsavedForm[]): void {
  forms = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The forms of this page that hold edits, also those in a tab that is not showing. */
export function useUnsavedForms(): UnsavedForm[] {
  return useSyncExternalStore(subscribe, () => forms);
}

export function useListAsUnsaved(
  form: RefObject<HTMLFormElement | null>,
  label: string,
  isEdited: boolean,
): void {
  useEffect(() => {
    if (!isEdited || !form.current) return;
    const listed = { element: form.current, label };
    publish([...forms, listed]);
    return () => publish(forms.filter((each) => each !== listed));
  }, [form, label, isEdited]);
}
