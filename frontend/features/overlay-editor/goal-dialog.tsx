import { useState, type ReactNode } from 'react';
import type { Design } from '#shared/contracts/overlay';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { useSaveDesign } from './use-save-design';

const MAX_GOAL_STARS = 1_000_000_000;

export function GoalDialog(props: { goal: Design['goal']; onClose: () => void }): ReactNode {
  const { goal, onClose } = props;
  const [title, setTitle] = useState(goal.title);
  const [target, setTarget] = useState(String(goal.targetStars));
  const [error, setError] = useState<string>();
  const save = useSaveDesign();

  async function submit(): Promise<void> {
    const { value: targetStars, error } = readIntegerIn(target, 1, MAX_GOAL_STARS);
    setError(error);
    if (targetStars === undefined) return;
    if (await save.run({ body: { goal: { ...goal, title, targetStars } } })) onClose();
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
      <TextField label="Title" dir="auto" value={title} onChange={setTitle} />
      <IntegerField
        label="Stars to reach"
        hint="Counts every gift of the show, and starts from 0 with the next."
        value={target}
        onChange={setTarget}
        error={error}
      />
    </FormDialog>
  );
}
