import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { localDate, localNoon } from '#shared/local-time';
import { useAction } from '../../api/use-action';
import { showLocale } from '../../base/show-locale';
import { TextField } from '../../ui/forms/fields';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { guestReads } from './use-guests';

/** Appearances are listed by the show's days, wherever the admin is. */
const today = (): string => localDate(Date.now(), showLocale().timeZone);

export function AppearanceForm({ guestId }: { guestId: string }): ReactNode {
  const { values, bind, dropSent } = useDraft({ day: today(), notes: '' });
  const add = useAction('POST /api/guest-history/appearances', {
    refreshes: guestReads,
    onSuccess() {
      dropSent();
      toast.success('Appearance recorded');
    },
  });
  const isPastDay = /^[12]\d{3}-/.test(values.day) && values.day <= today();

  function submit(): void {
    const date = localNoon(values.day, showLocale().timeZone).toISOString();
    void add.run({ body: { guestId, date, notes: values.notes } });
  }

  return (
    <SaveForm
      label="Record Appearance"
      failure="Failed to record the appearance"
      action={add}
      onSubmit={submit}
    >
      <Grid templateColumns={{ sm: '11rem 1fr' }} gap="4">
        <TextField
          type="date"
          label="Date"
          max={today()}
          error={!isPastDay && 'Pick today or an earlier day.'}
          {...bind('day')}
        />
        <TextField
          label="Notes"
          hint="For a show that was not run here. Only admins see notes."
          {...bind('notes')}
        />
      </Grid>
    </SaveForm>
  );
}
