import { useState, type ReactNode } from 'react';
import { SwitchField } from './toggles';

interface SavedSwitchProps {
  label: string;
  hint: string;
  saved: boolean;
  save: (checked: boolean) => Promise<unknown>;
}

/** Moves at once, then shows what is saved: so it goes back if saving fails. */
export function SavedSwitch({ saved, save, ...field }: SavedSwitchProps): ReactNode {
  const [wanted, setWanted] = useState<boolean>();

  async function change(checked: boolean): Promise<void> {
    if (wanted !== undefined) return;
    setWanted(checked);
    await save(checked);
    setWanted(undefined);
  }

  return <SwitchField {...field} checked={wanted ?? saved} onChange={change} />;
}
