import { SimpleGrid } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { formatMoney } from '#shared/format-money';
import { limits } from '#shared/limits';
import { formatStars, starsValueMillicents } from '#shared/money';
import { messageAllowance } from '#shared/tiers';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { nameProblem } from '../../ui/forms/field-problems';
import { SelectField, TextAreaField, TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { targetsOf, type Target } from '../gift-terms/targets';

const SOURCES = ['Super Chat', 'Bits', 'Cash', 'PayPal', 'Ko-fi'];
const BLANK = { stars: '', source: '', name: '', message: '', externalId: '', vote: '' };

/** A chosen vote outlasts its poll: without it, the retry of a lost reply would be a second tip. */
function voteOptions({ poll }: PublicShow, chosenId?: string): { id: string; text: string }[] {
  const open = poll?.status === 'open' ? poll.options : [];
  if (!chosenId || open.some(({ id }) => id === chosenId)) return open;
  return [...open, { id: chosenId, text: 'A vote in a poll that has closed' }];
}

/** So does a chosen guest who leaves the air, for whom the server answers only such a retry. */
function targetOptions(show: PublicShow, chosen?: Target): Target[] {
  const open = targetsOf(show);
  if (!chosen || open.some(({ id }) => id === chosen.id)) return open;
  return [...open, { ...chosen, name: `${chosen.name} (off air)` }];
}

export function OutsideTipForm(props: { show: PublicShow; onClose: () => void }): ReactNode {
  const { show, onClose } = props;
  const sourcesId = useId();
  const [typed, setTyped] = useState(BLANK);
  const [target, setTarget] = useState<Target>();
  const [submitted, setSubmitted] = useState(false);
  const bind = (field: keyof typeof BLANK) => ({
    value: typed[field],
    onChange: (value: string) => setTyped((before) => ({ ...before, [field]: value })),
  });
  const { run, isPending, isRepeat, error } = useAction('POST /api/admin/outside-tips', {
    refreshes: ['GET /api/admin/outside-tips'],
    onSuccess({ transaction: { metadata }, repeated }) {
      if (repeated) return;
      toast.success(`Credited ${formatStars(metadata.guestStars ?? 0)} to ${metadata.guestName}`);
      onClose();
    },
  });
  const [knownId, setKnownId] = useState<string>();

  const targets = targetOptions(show, target);
  const { value: stars = 0, error: starsProblem } = readIntegerIn(typed.stars, 1, limits.stars);
  const { source, name, message, externalId, vote } = typed;
  const optionId = vote || undefined;
  const options = voteOptions(show, optionId);
  const body = { ...target?.address, stars, source, name, message, externalId, optionId };
  const problems = {
    to: !target && 'Choose who gets it.',
    stars: starsProblem,
    source: nameProblem('The source', source),
    name: nameProblem('The name', name),
  };
  const shown = submitted ? problems : undefined;
  const { currency } = show.locale;
  const worth = starsValueMillicents(stars, show.pricing.conversionRate, currency);

  async function submit(): Promise<void> {
    setSubmitted(true);
    if (Object.values(problems).some(Boolean)) return;
    if ((await run({ body }))?.repeated) setKnownId(externalId);
  }

  return (
    <FormDialog
      title="Add an outside tip"
      submitLabel={`Credit ${stars ? formatStars(stars) : 'stars'}`}
      submitDisabled={targets.length === 0}
      isPending={isPending}
      error={error}
      failure="Failed to add the tip"
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      {targets.length === 0 && (
        <Notice status="info">Nobody is on air, and no ended show takes late tips.</Notice>
      )}
      <SelectField
        label="For"
        required
        options={[
          { value: '', label: 'Choose…' },
          ...targets.map(({ id, name: label }) => ({ value: id, label })),
        ]}
        error={shown?.to}
        value={target?.id ?? ''}
        onChange={(chosenId) => setTarget(targets.find(({ id }) => id === chosenId))}
      />
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <IntegerField
          label="Stars"
          required
          hint={
            stars
              ? `Worth ${formatMoney(Math.floor(worth / 1000), currency)} before the guest’s share`
              : 'Owed to the guest like any gift'
          }
          error={shown?.stars}
          {...bind('stars')}
        />
        <TextField
          label="Source"
          required
          list={sourcesId}
          hint="Where the money was taken"
          error={shown?.source}
          {...bind('source')}
        />
      </SimpleGrid>
      <datalist id={sourcesId}>
        {SOURCES.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <TextField label="Sender’s name" required error={shown?.name} {...bind('name')} />
      <TextAreaField
        label="Message"
        rows={2}
        maxCharacters={messageAllowance(stars || limits.stars, { ...show.settings, ...show })}
        {...bind('message')}
      />
      {options.length > 0 && (
        <SelectField
          label="Vote"
          options={[
            { value: '', label: 'No vote' },
            ...options.map(({ id, text }) => ({ value: id, label: text })),
          ]}
          {...bind('vote')}
        />
      )}
      <TextField
        label="The platform’s id"
        hint="Optional. With it, this payment can never be credited twice."
        error={
          externalId === knownId && 'A tip with this id was credited before. Nothing was added.'
        }
        {...bind('externalId')}
      />
      {isRepeat({ body }) && (
        <Notice status="warning">
          This tip got no answer, and may have been credited. Sending it again cannot count twice.
        </Notice>
      )}
    </FormDialog>
  );
}
