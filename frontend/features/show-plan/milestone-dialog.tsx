import { useState, type ReactNode } from 'react';
import type { MilestoneFields } from '#shared/contracts/contest-fields';
import { limits } from '#shared/limits';
import { lineProblem, type ContestDialogProps } from '../../flows/staging-contests/contest-dialog';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';

export function MilestoneDialog(props: ContestDialogProps<MilestoneFields>): ReactNode {
  const { from, action, onSubmit, ...dialog } = props;
  const [isSubmitted, setSubmitted] = useState(false);
  const [typedStars, setTypedStars] = useState(String(from?.stars ?? ''));
  const [label, setLabel] = useState(from?.label ?? '');
  const stars = readIntegerIn(typedStars, 1, limits.goalStars);
  const labelError = lineProblem('What it unlocks', label, limits.milestoneLabelLength);

  function submit(): void {
    setSubmitted(true);
    if (stars.value && !labelError) onSubmit({ stars: stars.value, label });
  }

  return (
    <FormDialog {...dialog} isPending={action.isPending} error={action.error} onSubmit={submit}>
      <IntegerField
        required
        label="At (stars)"
        hint="The total of the whole show."
        error={isSubmitted && stars.error}
        value={typedStars}
        onChange={setTypedStars}
      />
      <TextField
        required
        label="What it unlocks"
        placeholder="A bonus half hour"
        dir="auto"
        error={isSubmitted && labelError}
        value={label}
        onChange={setLabel}
      />
    </FormDialog>
  );
}
