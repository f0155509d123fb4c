import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { chargeLimits } from '#shared/currencies';
import { limits } from '#shared/limits';
import type { CardFee } from '#shared/money';
import { readHundredths } from '#shared/typed-numbers';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { usePublicShow } from '../../api/use-public-show';
import { useShowLocale } from '../../base/show-locale';
import { SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';
import { IntegerField, MoneyField } from '../../ui/forms/number-fields';
import { centsAsTyped, readCentsIn } from '../../ui/forms/number-ranges';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { Panel } from '../../ui/panel';
import { toast } from '../../ui/toast';

function CardFeeForm({ saved, currency }: { saved: CardFee; currency: string }): ReactNode {
  const draft = useDraft(
    { percent: String(saved.basisPoints / 100), fixed: centsAsTyped(saved.fixedCents) },
    `card-fee-${currency}`,
  );
  const basisPoints = readHundredths(draft.values.percent.replace(/%\s*$/, ''));
  const isPercent = basisPoints !== undefined && basisPoints <= limits.cardFeeBasisPoints;
  const fixed = readCentsIn(draft.values.fixed, 0, chargeLimits(currency).maxFixedFeeCents);
  const body = {
    basisPoints: draft.ifEdited('percent', basisPoints),
    fixedCents: draft.ifEdited('fixed', fixed.value),
  };
  const save = useAction('PUT /api/settings/card-fee', {
    onSuccess(cardFee) {
      updateCached('GET /api/public/show', (show) => ({ ...show, cardFee }));
      draft.dropSent();
      toast.success(SAVED);
    },
  });
  return (
    <SaveForm
      label="Save Estimate"
      failure={SAVE_FAILURE}
      action={save}
      draft={draft}
      onSubmit={() => void save.run({ body })}
    >
      <SimpleGrid columns={2} gap="4">
        <IntegerField
          label="Percentage"
          inputMode="decimal"
          endElement="%"
          error={!isPercent && `Enter 0 to ${limits.cardFeeBasisPoints / 100}, such as 2.9.`}
          {...draft.bind('percent')}
        />
        <MoneyField label="Fixed part" error={fixed.error} {...draft.bind('fixed')} />
      </SimpleGrid>
    </SaveForm>
  );
}

export function CardFeePanel(): ReactNode {
  const cardFee = usePublicShow({ live: false }).data?.cardFee;
  const { currency } = useShowLocale();
  return (
    <Panel
      title="Card Fee Estimate"
      description="What Stripe keeps of each payment, by your price list. Past payments keep their estimate."
    >
      {cardFee && <CardFeeForm key={currency} saved={cardFee} currency={currency} />}
    </Panel>
  );
}
