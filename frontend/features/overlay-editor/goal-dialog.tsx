import { useState, type ReactNode } from 'react';
import type { Design } from '#shared/contracts/overlay';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { useDraft } from '../../ui/forms/use-draft';
import { useSaveDesign } from './use-save-design';

const MAX_GOAL_STARS = 1_000_000_000;

export function GoalDialog(props: { goal: Design['goal']; onClose: () => void }): ReactNode {
  const { goal, onClose } = props;
  const draft = useDraft({ title: goal.title, target: String(goal.targetStars) });
  const [error, setError] = useState<string>();
  const save = useSaveDesign();

  async function submit(): Promise<void> {
    const { value: targetStars, error } = readIntegerIn(draft.values.target, 1, MAX_GOAL_STARS);
    setError(error);
    if (targetStars === undefined) return;
    const changes = {
      title: draft.edits.title,
      targetStars: draft.ifEdited('target', targetStars),
    };
    if (await save.run({ body: { goal: changes } })) onClose();
  }

  return (
    <FormDialog
      size="sm"
      title="Edit goal"
      submitLabel="Save goal"
      isPending={save.isPending}
      error={save.error}
      failure="Failed to save the goal"
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      <TextField label="Title" dir="auto" {...draft.bind('title')} />
      <IntegerField
        label="Stars to reach"
        hint="Counts every gift of the show, and starts from 0 with the next."
        {...draft.bind('target')}
        error={error}
      />
    </FormDialog>
  );
}
