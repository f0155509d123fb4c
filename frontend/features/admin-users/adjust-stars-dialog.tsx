import { useState, type ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { limits } from '#shared/limits';
import { formatStars } from '#shared/money';
import { cleanLine, countCharacters } from '#shared/text';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { TextAreaField } from '../../ui/forms/fields';
import { FigureLines } from '../../ui/figures';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { Notice } from '../../ui/notice';
import { StarCount } from '../../ui/star-count';
import { toast } from '../../ui/toast';
import { ChoiceCards } from './choice-cards';
import { UserIdentity } from './user-identity';

const directions = (['Add', 'Remove'] as const).map((value) => ({ value, label: value }));
const MINUS = /^\s*[-−–]/;

export function AdjustStarsDialog({
  user,
  onClose,
}: {
  user: User;
  onClose: () => void;
}): ReactNode {
  const [direction, setDirection] = useState<'Add' | 'Remove'>('Add');
  const [typed, setTyped] = useState('');
  const [reason, setReason] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const { run, isPending, isRepeat, error } = useAction('POST /api/admin/users/{id}/adjust-stars', {
    refreshes: ['GET /api/admin/users', 'GET /api/admin/users/{id}/transactions'],
    onSuccess(reply) {
      toast.success(`${user.username} now has ${formatStars(reply.user.stars)}`);
      onClose();
    },
  });

  const stars = readIntegerIn(typed, 1, limits.stars);
  const amount = (stars.value ?? 0) * (direction === 'Add' ? 1 : -1);
  const reasonLength = countCharacters(cleanLine(reason));
  const request = { params: { id: user.id }, body: { amount, reason } };

  function type(text: string): void {
    if (MINUS.test(text)) setDirection('Remove');
    setTyped(text.replace(MINUS, ''));
  }

  function submit(): void {
    setSubmitted(true);
    if (stars.error || reasonLength === 0 || reasonLength > limits.noteLength) return;
    void run(request);
  }

  return (
    <FormDialog
      title="Adjust stars"
      submitLabel={`${direction} ${stars.value ? formatStars(stars.value) : 'stars'}`}
      isPending={isPending}
      error={error}
      failure="Failed to adjust the stars"
      onSubmit={submit}
      onClose={onClose}
    >
      <UserIdentity user={user} />
      <ChoiceCards
        label="Direction"
        columns={2}
        choices={directions}
        value={direction}
        onChange={setDirection}
      />
      <IntegerField
        label="Stars"
        required
        hint={
          direction === 'Add'
            ? 'Guests are owed money for these too, once they are sent.'
            : 'This refunds nothing to a card.'
        }
        value={typed}
        onChange={type}
        error={submitted && stars.error}
      />
      <TextAreaField
        label="Reason"
        required
        rows={2}
        hint="The user sees it in their history."
        maxCharacters={limits.noteLength}
        value={reason}
        onChange={setReason}
        error={submitted && reasonLength === 0 && 'Enter a reason.'}
      />
      {isRepeat(request) ? (
        <Notice status="warning">
          This adjustment got no answer, and may have been made. Sending it again cannot count
          twice. To make a second one, give another reason.
        </Notice>
      ) : (
        <FigureLines
          figures={[{ label: 'Balance now', value: <StarCount stars={user.stars} /> }]}
          total={{ label: 'New balance', value: <StarCount stars={user.stars + amount} /> }}
        />
      )}
    </FormDialog>
  );
}
