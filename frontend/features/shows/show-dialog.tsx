import { useState, type ReactNode } from 'react';
import { changedFields } from '#shared/changed-fields';
import type { Show } from '#shared/contracts/shows';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { useDraft } from '../../ui/forms/use-draft';
import { showReads } from './show-reads';
import { GOAL_HINT, readGoal, titleProblem } from './typed-show';

/** Names a show that has started and, while it is live, sets its goal. */
export function ShowDialog({ show, onClose }: { show: Show; onClose: () => void }): ReactNode {
  const { values, bind } = useDraft({ title: show.title, goal: String(show.goalStars ?? '') });
  const [isSubmitted, setSubmitted] = useState(false);
  const save = useAction('PATCH /api/admin/shows/{id}', {
    refreshes: showReads,
    onSuccess: onClose,
  });
  // A show that has no title may go on without one.
  const titleError = values.title === show.title ? undefined : titleProblem(values.title);
  const goal = readGoal(values.goal);

  function submit(): void {
    setSubmitted(true);
    if (titleError ?? goal.error) return;
    const body = changedFields(show, { title: values.title, goalStars: goal.value });
    void save.run({ params: { id: show.id }, body });
  }

  return (
    <FormDialog
      title={show.endedAt ? 'Rename show' : 'Title and goal'}
      submitLabel="Save"
      failure="Failed to save the show"
      isPending={save.isPending}
      error={save.error}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label="Title" dir="auto" error={isSubmitted && titleError} {...bind('title')} />
      {!show.endedAt && (
        <IntegerField label="Goal (stars)" hint={GOAL_HINT} error={goal.error} {...bind('goal')} />
      )}
    </FormDialog>
  );
}
