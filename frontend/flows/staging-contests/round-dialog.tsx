import { useState, type ReactNode } from 'react';
import type { RoundFields } from '#shared/contracts/contest-fields';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { SwitchField } from '../../ui/forms/toggles';
import type { ContestDialogProps } from './contest-dialog';
import type { Player, Sides } from './sides';
import { SidesField } from './sides-field';
import { useTimingFields } from './timing-fields';

const FIRST_LENGTH_SECONDS = 120;

/** A guest who has left the line-up has no button, and so could not be taken off their side. */
function firstSides(prepared: Sides | undefined, players: Player[]): Sides {
  if (!prepared?.length)
    return [0, 1].map((seat) => ({ guestIds: players.slice(seat, seat + 1).map(({ id }) => id) }));
  const plays = (id: string): boolean => players.some((player) => player.id === id);
  return prepared.map((side) => ({ ...side, guestIds: side.guestIds.filter(plays) }));
}

export function RoundDialog(
  props: ContestDialogProps<RoundFields> & { players: Player[] },
): ReactNode {
  const { from, players, action, onSubmit, ...dialog } = props;
  const [isSubmitted, setSubmitted] = useState(false);
  const [title, setTitle] = useState(from?.title ?? '');
  const [isEveryone, setEveryone] = useState(from ? from.sides.length === 0 : players.length < 2);
  const [sides, setSides] = useState(() => firstSides(from?.sides, players));
  const { timing, fields } = useTimingFields(from ?? { seconds: FIRST_LENGTH_SECONDS }, {
    isSubmitted,
    needsLength: true,
  });

  function submit(): void {
    setSubmitted(true);
    if (!timing?.seconds || (!isEveryone && sides.some(({ guestIds }) => !guestIds.length))) return;
    onSubmit({ ...timing, seconds: timing.seconds, title, sides: isEveryone ? [] : sides });
  }

  return (
    <FormDialog
      {...dialog}
      isPending={action.isPending}
      error={action.error}
      size="lg"
      onSubmit={submit}
    >
      <TextField
        label="Title"
        hint="Optional. Viewers see it above the score."
        dir="auto"
        value={title}
        onChange={setTitle}
      />
      <SwitchField
        label="Everyone for themselves"
        hint="All who are on air when it starts take part."
        checked={isEveryone}
        onChange={setEveryone}
      />
      {!isEveryone && (
        <SidesField players={players} value={sides} onChange={setSides} isSubmitted={isSubmitted} />
      )}
      {fields}
    </FormDialog>
  );
}
