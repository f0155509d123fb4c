import { SimpleGrid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { changedFields } from '#shared/changed-fields';
import type { Draft } from '#shared/contracts/drafts';
import type { Guest } from '#shared/contracts/guests';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { SwitchField } from '../../ui/forms/toggles';
import { momentAsTyped, readMoment } from '../../ui/forms/typed-moment';
import { useDraft } from '../../ui/forms/use-draft';
import { toast } from '../../ui/toast';
import { LineupField } from './lineup-field';
import { showReads } from './show-reads';
import { GOAL_HINT, readGoal, titleProblem, type Template } from './typed-show';

interface DraftDialogProps {
  /** A draft to edit, as it was when the dialog opened, or what a new one starts from. */
  from: Draft | Template;
  guests: Guest[];
  onClose: () => void;
}

export function DraftDialog({ from, guests, onClose }: DraftDialogProps): ReactNode {
  const draft = 'status' in from ? from : undefined;
  const { values, bind } = useDraft({
    title: from.title,
    startsAt: momentAsTyped(draft?.startsAt),
    goal: String(from.goalStars ?? ''),
    guestIds: from.guestIds,
    announced: draft?.announced ?? false,
  });
  const [isSubmitted, setSubmitted] = useState(false);
  const saving = {
    refreshes: showReads,
    onSuccess(): void {
      toast.success('Draft saved');
      onClose();
    },
  };
  const create = useAction('POST /api/admin/shows', saving);
  const update = useAction('PATCH /api/admin/drafts/{id}', saving);
  const { isPending, error } = draft ? update : create;

  const titleError = titleProblem(values.title);
  const start = readMoment(values.startsAt, draft?.startsAt);
  const goal = readGoal(values.goal);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');

  function submit(): void {
    setSubmitted(true);
    if (titleError ?? start.error ?? goal.error) return;
    const body = {
      title: values.title,
      startsAt: start.value,
      goalStars: goal.value,
      guestIds: values.guestIds.filter((id) => guests.some((guest) => guest.id === id)),
      announced: values.announced,
    };
    const planOf = 'planOf' in from ? from.planOf : undefined;
    if (!draft) return void create.run({ body: { ...body, planOf } });
    // Another admin may have changed the rest since this dialog opened.
    const changes = { ...changedFields(draft, body), guestIdsBefore: draft.guestIds };
    void update.run({ params: { id: draft.id }, body: changes });
  }

  return (
    <FormDialog
      size="lg"
      title={draft ? 'Edit draft' : 'New show'}
      submitLabel="Save draft"
      failure="Failed to save the draft"
      isPending={isPending}
      error={error}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        required
        label="Title"
        dir="auto"
        error={isSubmitted && titleError}
        {...bind('title')}
      />
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <TextField
          label="Starts"
          type="datetime-local"
          hint={`Optional, in your time zone (${zone}). It starts when you press Go live.`}
          error={isSubmitted && start.error}
          {...bind('startsAt')}
        />
        <IntegerField label="Goal (stars)" hint={GOAL_HINT} error={goal.error} {...bind('goal')} />
      </SimpleGrid>
      <LineupField guests={guests} {...bind('guestIds')} />
      <SwitchField
        label="Announce it"
        hint="Between shows, the tip page then has its title, a countdown and its listed guests."
        checked={values.announced}
        onChange={bind('announced').onChange}
      />
    </FormDialog>
  );
}
