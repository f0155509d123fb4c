import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { DonationSettings } from '#shared/contracts/settings';
import { chargeLimits } from '#shared/currencies';
import { estimatedCardFeeCents } from '#shared/money';
import { updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { usePublicShow } from '../../api/use-public-show';
import { MoneyField } from '../../ui/forms/number-fields';
import { centsAsTyped, readCentsIn } from '../../ui/forms/number-ranges';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { SavedSwitch } from '../../ui/forms/saved-switch';
import { useDraft } from '../../ui/forms/use-draft';
import { LOAD_FAILURE, SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';
import { showOverlaySettings, useOverlaySettings } from '../../flows/settings/use-overlay-settings';
import { formatAmount } from '../../ui/amounts';
import { useShowLocale } from '../../base/show-locale';

function showDonationSettings(settings: DonationSettings): void {
  updateCached('GET /api/settings/donations', () => settings);
}

function LimitsForm({ saved, currency }: { saved: DonationSettings; currency: string }): ReactNode {
  const draft = useDraft(
    {
      min: centsAsTyped(saved.minDonationCents),
      max: centsAsTyped(saved.maxDonationCents),
    },
    `tip-limits-${currency}`,
  );
  const cardFee = usePublicShow({ live: false }).data?.cardFee;
  const { minCents, maxCents } = chargeLimits(currency);
  const min = readCentsIn(draft.values.min, minCents, maxCents);
  const max = readCentsIn(draft.values.max, min.value ?? minCents, maxCents);
  const body = {
    minDonationCents: draft.ifEdited('min', min.value),
    maxDonationCents: draft.ifEdited('max', max.value),
  };
  const save = useAction('PUT /api/settings/donations', {
    onSuccess(settings) {
      showDonationSettings(settings);
      draft.dropSent();
      toast.success(SAVED);
    },
  });
  return (
    <SaveForm
      label="Save Limits"
      failure={SAVE_FAILURE}
      action={save}
      draft={draft}
      onSubmit={() => void save.run({ body })}
    >
      <SimpleGrid columns={2} gap="4">
        <MoneyField
          label="Smallest tip"
          hint={
            min.value &&
            cardFee &&
            `Card fees take about ${formatAmount(estimatedCardFeeCents(min.value, cardFee))}.`
          }
          error={min.error}
          {...draft.bind('min')}
        />
        <MoneyField label="Largest tip" error={max.error} {...draft.bind('max')} />
      </SimpleGrid>
    </SaveForm>
  );
}

export function DonationPanel(): ReactNode {
  const { currency } = useShowLocale();
  const overlay = useOverlaySettings();
  const donations = useApi('GET /api/settings/donations');
  useSocketEvent('settings_updated', ({ settings }) => showDonationSettings(settings));

  const onError = (error: unknown): void => toast.error(error, SAVE_FAILURE);
  const saveAnonymity = useAction('PUT /api/settings/donation-overlay', {
    onError,
    onSuccess(settings) {
      showOverlaySettings(settings);
      toast.success(SAVED);
    },
  });
  const saveTips = useAction('PUT /api/settings/donations', {
    onError,
    onSuccess(settings) {
      showDonationSettings(settings);
      toast.success(settings.publicTipsOpen ? 'Public tips are open' : 'Public tips are closed');
    },
  });

  const both = {
    data: overlay.data && donations.data && { ...overlay.data, ...donations.data },
    error: overlay.error ?? donations.error,
    refetch: () => Promise.all([overlay.refetch(), donations.refetch()]),
  };
  return (
    <Panel title="Donation Settings">
      <Loaded query={both} failure={LOAD_FAILURE}>
        {(saved) => (
          <Stack gap="4">
            <SavedSwitch
              label="Allow anonymous donations"
              hint="Senders pay the star multiplier to keep their name off the air."
              saved={saved.allowAnonymousDonations}
              save={(allow) => saveAnonymity.run({ body: { allowAnonymousDonations: allow } })}
            />
            <SavedSwitch
              label="Accept public tips"
              hint="Turn this off to close the donate page, for example during a run of stolen cards. Signed-in viewers can still buy and send stars."
              saved={saved.publicTipsOpen}
              save={(publicTipsOpen) => saveTips.run({ body: { publicTipsOpen } })}
            />
            <LimitsForm key={currency} saved={saved} currency={currency} />
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
