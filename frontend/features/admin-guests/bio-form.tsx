import type { ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { limits } from '#shared/limits';
import { useAction } from '../../api/use-action';
import { TextAreaField } from '../../ui/forms/fields';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { guestReads } from './use-guests';

export function BioForm({ guest }: { guest: Guest }): ReactNode {
  const { edits, bind } = useDraft({ bio: guest.bio });
  const save = useAction('PATCH /api/guest-history/{id}/profile', {
    refreshes: guestReads,
    onSuccess: () => toast.success('Guest updated successfully'),
  });
  return (
    <SaveForm
      label="Save Bio"
      failure="Failed to update guest"
      action={save}
      onSubmit={() => void save.run({ params: { id: guest.id }, body: edits })}
    >
      <TextAreaField
        label="Bio"
        hint="Signed-in viewers can read it."
        maxCharacters={limits.noteLength}
        {...bind('bio')}
      />
    </SaveForm>
  );
}
