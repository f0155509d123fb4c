import { Grid, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { limits } from '#shared/limits';
import { localDate } from '#shared/local-time';
import { formatCounted, formatStars } from '#shared/money';
import { showLocale } from '../../base/show-locale';
import { showName } from '../../flows/running-show/show-name';
import { formatAmount } from '../../ui/amounts';
import { Dialog, FormDialog } from '../../ui/dialog';
import { FigureLines } from '../../ui/figures';
import { TextField } from '../../ui/forms/fields';
import { CheckboxField } from '../../ui/forms/toggles';
import { useDraft } from '../../ui/forms/use-draft';
import { formatShowDateTime } from '../../ui/show-dates';
import { Loaded } from '../../ui/states';
import { BatchFileButtons } from './batch-file-buttons';
import { BatchOutcome } from './batch-outcome';
import { PickList } from './pick-list';
import { linesOf, useFrozenPlan, useSending, type Method, type Plan } from './use-batch';

const WORDS = {
  hand: {
    title: 'Pay guests by hand',
    intro:
      'Send these amounts yourself, then mark them as paid. Gifts that land meanwhile stay owed.',
  },
  stripe: {
    title: 'Pay guests by Stripe',
    intro: "This moves money from your Stripe balance to each guest's account, at once.",
  },
};

interface Props {
  method: Method;
  onClose: () => void;
}

function BatchForm({ method, plan, onClose }: Props & { plan: Plan }): ReactNode {
  const [guestsLeftOut, leaveOutGuests] = useState<string[]>([]);
  const [showsLeftOut, leaveOutShows] = useState<string[]>([]);
  const [today] = useState(() => localDate(Date.now(), showLocale().timeZone));
  const { values, bind } = useDraft({ paidOn: today, reference: '', includeFlagged: false });
  const { send, outcomes, isPending, isDone, error } = useSending(method);

  const shows = [...new Map(plan.shows.map((show) => [show.id, show])).values()]
    .filter(({ id }) =>
      plan.guests.some((each) =>
        each.shows.some((show) => show.showId === id && show.valueMillicents > 0),
      ),
    )
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const pickedShows = shows.map(({ id }) => id).filter((id) => !showsLeftOut.includes(id));
  const { includeFlagged, ...note } = values;
  const picks = { showIds: showsLeftOut.length > 0 ? pickedShows : undefined, includeFlagged };
  const lines = linesOf(plan, picks, method);
  const picked = lines.filter(
    ({ guest, obstacle }) => !obstacle && !guestsLeftOut.includes(guest.id),
  );
  const flagged = lines.reduce((stars, line) => stars + line.disputedStars + line.unfundedStars, 0);
  const amount = formatAmount(picked.reduce((cents, line) => cents + line.amountCents, 0));
  const isLocked = isPending || outcomes.length > 0;

  if (isDone) return <BatchOutcome {...{ method, lines, outcomes, onClose }} />;
  return (
    <FormDialog
      title={WORDS[method].title}
      submitLabel={
        method === 'hand'
          ? `Mark ${formatCounted(picked.length, 'guest')} as paid`
          : `Send ${amount}`
      }
      submitDisabled={picked.length === 0}
      isPending={isPending}
      error={error}
      failure="Not all payouts went through. Press again to carry on: nobody is paid twice."
      onSubmit={() => void send(picked, method === 'hand' ? { ...picks, ...note } : picks)}
      onClose={onClose}
    >
      <Text>{WORDS[method].intro}</Text>
      <PickList
        label="Guests"
        disabled={isLocked}
        leftOut={guestsLeftOut}
        onChange={leaveOutGuests}
        choices={lines.map(({ guest, seen, amountCents, obstacle }) => ({
          id: guest.id,
          label: guest.name,
          hint: obstacle ?? formatStars(seen.stars),
          aside: formatAmount(amountCents),
          disabled: Boolean(obstacle),
        }))}
      />
      {shows.length > 1 && (
        <PickList
          label="Shows"
          disabled={isLocked}
          leftOut={showsLeftOut}
          onChange={leaveOutShows}
          choices={shows.map((show) => ({
            id: show.id,
            label: showName(show),
            hint: formatShowDateTime(show.startedAt),
          }))}
        />
      )}
      {flagged > 0 && (
        <CheckboxField
          label={`Include ${formatCounted(flagged, 'flagged star')}`}
          hint="They are disputed or unfunded, so you may yet lose the money. Otherwise they stay owed."
          disabled={isLocked}
          checked={includeFlagged}
          onChange={bind('includeFlagged').onChange}
        />
      )}
      {method === 'hand' && (
        <Grid templateColumns={{ sm: '2fr 3fr' }} gap="4">
          <TextField required label="Paid on" type="date" {...bind('paidOn')} />
          <TextField
            label="Reference"
            hint="Optional. Guests see it."
            maxLength={limits.payoutReferenceLength}
            {...bind('reference')}
          />
        </Grid>
      )}
      <FigureLines figures={[]} total={{ label: 'Total', value: amount }} />
      {method === 'hand' && (
        <BatchFileButtons
          lines={picked}
          {...note}
          onLeaveOut={(ids) => leaveOutGuests([...guestsLeftOut, ...ids])}
        />
      )}
      {outcomes.length > 0 && (
        <Text role="status" color="fg.muted" textStyle="sm">
          {outcomes.length} of {picked.length} done
        </Text>
      )}
    </FormDialog>
  );
}

export function BatchDialog({ method, onClose }: Props): ReactNode {
  const plan = useFrozenPlan();
  if (plan.data) return <BatchForm plan={plan.data} {...{ method, onClose }} />;
  return (
    <Dialog title={WORDS[method].title} onClose={onClose}>
      <Loaded query={plan} failure="Failed to load what is owed">
        {() => null}
      </Loaded>
    </Dialog>
  );
}
