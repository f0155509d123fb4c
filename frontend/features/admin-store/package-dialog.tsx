import { SimpleGrid, Text } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import type { StarPackage } from '#shared/contracts/stars';
import type { Read } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { TextAreaField, TextField } from '../../ui/forms/fields';
import { MoneyField, IntegerField } from '../../ui/forms/number-fields';
import { toast } from '../../ui/toast';
import { CheckboxField } from '../../ui/forms/toggles';
import {
  changesTo,
  DESCRIPTION_LENGTH,
  draftOf,
  readDraft,
  type TypedPackage,
} from './package-draft';
import { SaleOutcome } from './sale-outcome';

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const refreshes: Read[] = ['GET /api/admin/packages'];

/** Edits the `saved` package, or makes a new one. */
export function PackageDialog({
  saved,
  onClose,
}: {
  saved?: StarPackage;
  onClose: () => void;
}): ReactNode {
  const [opened] = useState(saved);
  const [draft, setDraft] = useState(() => draftOf(opened));
  const [submitted, setSubmitted] = useState(false);
  const [halfTyped, setHalfTyped] = useState<string[]>([]);
  const offer = useRef<HTMLDivElement>(null);

  function onSuccess(): void {
    toast.success(saved ? 'Package saved' : 'Package added');
    onClose();
  }
  const create = useAction('POST /api/stars/packages', { refreshes, onSuccess });
  const update = useAction('PUT /api/stars/packages/{id}', { refreshes, onSuccess });
  const { isPending, error } = saved ? update : create;
  const { errors, sale, fields } = readDraft(draft, opened);

  function submit(): void {
    // A date without its time reads as empty, which would put the offer on sale for ever.
    const unfinished = [...(offer.current?.querySelectorAll('input') ?? [])]
      .filter(({ validity }) => validity.badInput)
      .map(({ name }) => name);
    setHalfTyped(unfinished);
    setSubmitted(true);
    if (!fields || unfinished.length > 0) return;
    void (opened
      ? update.run({ params: { id: opened.id }, body: changesTo(opened, fields) })
      : create.run({ body: fields }));
  }

  const bind = (name: Exclude<keyof TypedPackage, 'special'>) => ({
    name,
    value: draft[name],
    onChange: (value: string) => setDraft({ ...draft, [name]: value }),
    error:
      halfTyped.includes(name) && !draft[name]
        ? 'Enter both a date and a time, or clear the field.'
        : submitted && errors[name],
  });

  return (
    <FormDialog
      title={saved ? 'Edit Package' : 'New Package'}
      submitLabel={saved ? 'Save Package' : 'Add Package'}
      isPending={isPending}
      error={error}
      failure="Failed to save the package"
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label="Name" required dir="auto" {...bind('name')} />
      <TextAreaField
        label="Description"
        rows={2}
        maxCharacters={DESCRIPTION_LENGTH}
        {...bind('description')}
      />
      <SimpleGrid columns={2} gap="4">
        <IntegerField label="Stars" required {...bind('stars')} />
        <MoneyField label="Price" required {...bind('price')} />
      </SimpleGrid>
      <CheckboxField
        label="Special offer"
        hint="Gets a SPECIAL badge in the store, and can be limited in time."
        checked={draft.special}
        onChange={(special) => setDraft({ ...draft, special })}
      />
      {draft.special && (
        <SimpleGrid ref={offer} columns={{ base: 1, sm: 2 }} columnGap="4" rowGap="2">
          <TextField
            label="Starts"
            type="datetime-local"
            hint="Leave empty to start now"
            {...bind('startsAt')}
          />
          <TextField
            label="Ends"
            type="datetime-local"
            hint="Leave empty for no end"
            {...bind('endsAt')}
          />
          <Text gridColumn="1 / -1" color="fg.muted" textStyle="xs">
            Times are in your time zone, {timeZone.replaceAll('_', ' ')}. Viewers see them in
            theirs.
          </Text>
        </SimpleGrid>
      )}
      {sale && <SaleOutcome sale={sale} />}
    </FormDialog>
  );
}
