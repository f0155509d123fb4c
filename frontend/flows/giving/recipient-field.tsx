import type { ReactNode } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import type { PublicShow } from '#shared/contracts/shows';
import { recipients, type Recipient } from '#shared/panel';
import { t } from '../../language/words';
import { SelectField } from '../../ui/forms/fields';
import { recipientLabel, targetsOf } from '../gift-terms/targets';

interface RecipientFieldProps {
  show: PublicShow;
  guest: PublicGuest;
  recipient: Recipient | undefined;
  onChange: (recipient: Recipient | undefined) => void;
}

/** Turns a gift for one guest into one for the whole panel or the show, where those take any. */
export function RecipientField({
  show,
  guest,
  recipient,
  onChange,
}: RecipientFieldProps): ReactNode {
  const open = targetsOf(show).map(({ id }) => id);
  // One that has closed since it was picked stays listed, so that it can be changed.
  const others = recipients
    .filter((id) => id === recipient || open.includes(id))
    .map((id) => ({ id, name: recipientLabel(id) }));
  if (others.length === 0) return null;
  return (
    <SelectField
      label={t('tip.who')}
      value={recipient ?? guest.id}
      options={[guest, ...others].map(({ id, name }) => ({ value: id, label: name }))}
      hint={recipient === 'panel' && t('tip.panelAbout')}
      onChange={(id) => onChange(recipients.find((each) => each === id))}
    />
  );
}
