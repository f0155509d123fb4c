import { Grid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readShare } from '../../ui/forms/number-ranges';
import { CheckboxField } from '../../ui/forms/toggles';
import { ShareScopeField, type ShareScope } from '../../flows/paying-guests/share-scope-field';
import { firstScope, hasEarlierGifts } from '../../flows/paying-guests/owed-now';
import { ShareWarning } from '../../flows/paying-guests/share-warning';
import { toast } from '../../ui/toast';
import { emailProblem, imageUrlProblem, nameProblem } from '../../ui/forms/field-problems';
import { ImageField } from '../../flows/uploads/image-field';
import { useDraft } from '../../ui/forms/use-draft';
import { guestReads } from './use-guests';

/** Edits a guest, or adds one when none is given. */
export function GuestDialog({ guest, onClose }: { guest?: Guest; onClose: () => void }): ReactNode {
  const { values, edits, bind } = useDraft({
    name: guest?.name ?? '',
    avatarUrl: guest?.avatarUrl ?? '',
    email: guest?.email ?? '',
    share: String(guest?.sharePercent ?? 100),
    unlisted: guest?.unlisted ?? false,
  });
  const [scope, setScope] = useState<ShareScope>(guest ? firstScope(guest, guest.owed) : 'unpaid');
  const [isSubmitted, setSubmitted] = useState(false);
  const [isUploading, setUploading] = useState(false);

  const saving = {
    refreshes: guestReads,
    onSuccess(): void {
      toast.success(guest ? 'Guest updated successfully' : 'Guest added successfully');
      onClose();
    },
  };
  const create = useAction('POST /api/guests', saving);
  const update = useAction('PUT /api/guests/{id}', saving);
  const { isPending, error } = guest ? update : create;

  const share = readShare(values.share, 100);
  const asksScope =
    guest && hasEarlierGifts(guest, guest.owed) && share.value !== guest.sharePercent;
  const nameError = nameProblem('Guest name', values.name);
  const emailError = emailProblem(values.email);

  function submit(): void {
    setSubmitted(true);
    if (nameError ?? emailError ?? share.error ?? imageUrlProblem(values.avatarUrl)) return;
    // Another admin may have changed the other fields since this dialog opened.
    const sent = guest ? edits : values;
    const body = {
      avatarUrl: sent.avatarUrl === undefined ? undefined : sent.avatarUrl.trim() || null,
      email: sent.email === undefined ? undefined : sent.email.trim() || null,
      sharePercent: sent.share === undefined ? undefined : share.value,
      unlisted: edits.unlisted,
    };
    void (guest
      ? update.run({
          params: { id: guest.id },
          body: { ...body, name: edits.name, shareAppliesTo: asksScope ? scope : undefined },
        })
      : create.run({ body: { ...body, name: values.name } }));
  }

  return (
    <FormDialog
      title={guest ? 'Edit Guest' : 'Add New Guest'}
      submitLabel={guest ? 'Save Guest' : 'Add Guest'}
      failure={guest ? 'Failed to update guest' : 'Failed to add guest'}
      submitDisabled={isUploading}
      isPending={isPending}
      error={error}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField required label="Guest Name" error={isSubmitted && nameError} {...bind('name')} />
      <ImageField
        label="Avatar URL"
        name={values.name}
        onBusyChange={setUploading}
        {...bind('avatarUrl')}
      />
      <Grid templateColumns={{ sm: '3fr 2fr' }} gap="4">
        <TextField
          label="Email"
          inputMode="email"
          hint="Optional. Only admins see it."
          error={isSubmitted && emailError}
          {...bind('email')}
        />
        <IntegerField
          label="Share (%)"
          hint="Their part of the stars' value."
          placeholder="100"
          error={share.error}
          {...bind('share')}
        />
      </Grid>
      {asksScope && <ShareScopeField value={scope} onChange={setScope} />}
      {share.value !== undefined && <ShareWarning sharePercent={share.value} />}
      {!guest?.hosting && (
        <CheckboxField
          label="Unlisted"
          hint="For a surprise: left out of announcements and, if new, hidden from viewers until they go on air."
          checked={values.unlisted}
          onChange={bind('unlisted').onChange}
        />
      )}
    </FormDialog>
  );
}
