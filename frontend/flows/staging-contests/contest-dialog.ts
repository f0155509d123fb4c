import { lengthProblem } from '#shared/length-problem';
import { limits } from '#shared/limits';
import { cleanLine, isVisible } from '#shared/text';

/** The same forms prepare an item for later, and start one now. */
export interface ContestDialogProps<Fields> {
  from?: Fields;
  title: string;
  submitLabel: string;
  /** The call that the form makes. */
  action: { isPending: boolean; error: unknown };
  onSubmit: (fields: Fields) => void;
  onClose: () => void;
}

export function lineProblem(label: string, typed: string, maxLength: number): string | undefined {
  if (!isVisible(cleanLine(typed))) return `${label} is required.`;
  return lengthProblem(label, typed, maxLength, limits.nameBytes);
}
