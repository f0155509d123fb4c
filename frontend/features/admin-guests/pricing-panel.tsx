import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { unitsPerDollar } from '#shared/currencies';
import { rateLabel } from '#shared/format-money';
import { limits } from '#shared/limits';
import { centsPerUnit } from '#shared/minor-units';
import { formatStars, type Pricing } from '#shared/money';
import { updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { useHighestShare } from '../../api/use-highest-share';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { ShareWarning } from '../../flows/paying-guests/share-warning';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { useShowLocale } from '../../base/show-locale';
import { formatAmount } from '../../ui/amounts';

const showPricing = (pricing: Pricing): void =>
  updateCached('GET /api/admin/pricing', () => pricing);

function PricingForm({ saved, currency }: { saved: Pricing; currency: string }): ReactNode {
  const draft = useDraft(
    {
      rate: String(saved.conversionRate),
      multiplier: String(saved.starMultiplier),
    },
    `pricing-${currency}`,
  );
  const rate = readIntegerIn(draft.values.rate, 1, limits.starsPerUnit);
  const multiplier = readIntegerIn(draft.values.multiplier, 1, limits.starMultiplier);
  const tipUnits = 5 * unitsPerDollar(currency);
  const highestShare = useHighestShare();
  const save = useAction('POST /api/admin/pricing', {
    onSuccess(pricing) {
      showPricing(pricing);
      draft.dropSent();
      toast.success('Conversion rate updated successfully!');
    },
  });
  const body = {
    conversionRate: draft.ifEdited('rate', rate.value),
    starMultiplier: draft.ifEdited('multiplier', multiplier.value),
  };

  return (
    <SaveForm
      label="Save Pricing"
      failure="Failed to update pricing settings"
      action={save}
      draft={draft}
      onSubmit={() => void save.run({ body })}
    >
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4" maxW="2xl">
        <IntegerField
          label={rateLabel(currency)}
          hint={
            rate.value &&
            `A ${formatAmount(tipUnits * centsPerUnit(currency))} tip gives ${formatStars(tipUnits * rate.value)}.`
          }
          error={rate.error}
          {...draft.bind('rate')}
        />
        <IntegerField
          label="Star Multiplier"
          hint={
            multiplier.value &&
            `An anonymous gift of 100 costs ${formatStars(100 * multiplier.value)}.`
          }
          error={multiplier.error}
          {...draft.bind('multiplier')}
        />
      </SimpleGrid>
      {highestShare !== undefined &&
        rate.value !== undefined &&
        rate.value !== saved.conversionRate && (
          <ShareWarning sharePercent={highestShare} conversionRate={rate.value} />
        )}
    </SaveForm>
  );
}

export function PricingPanel(): ReactNode {
  const { currency } = useShowLocale();
  const pricing = useApi('GET /api/admin/pricing');
  useSocketEvent('settings_updated', (event) => showPricing(event.pricing));
  return (
    <Panel
      title="Pricing Settings"
      description="A new rate applies to gifts from now on. It never changes what guests are already owed."
    >
      <Loaded query={pricing} failure="Failed to fetch conversion rate">
        {(saved) => <PricingForm key={currency} saved={saved} currency={currency} />}
      </Loaded>
    </Panel>
  );
}
