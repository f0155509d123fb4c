import { Link, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Locale, LocaleChanges } from '#shared/contracts/locale';
import { currencyDefaults } from '#shared/currency-defaults';
import { formatMoney, unitName } from '#shared/format-money';
import { formatStars } from '#shared/money';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { useShowLocale } from '../../base/show-locale';
import { SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';
import { SelectField } from '../../ui/forms/fields';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { zoneName } from '../../ui/show-dates';
import { toast } from '../../ui/toast';
import { currencyOptions, deviceZone, languageOptions, zoneOptions } from './locale-options';

function NewCurrencyNotice({ currency }: { currency: string }): ReactNode {
  const { conversionRate, minDonationCents, maxDonationCents } = currencyDefaults(currency);
  return (
    <Notice status="warning" title={`Prices start again in ${currency.toUpperCase()}`}>
      Saving sets {formatStars(conversionRate)} per {unitName(currency)} and tips from{' '}
      {formatMoney(minDonationCents, currency)} to {formatMoney(maxDonationCents, currency)}. It
      resets the suggested tips and the card fee estimate, and replaces every package with the
      starter ones.
    </Notice>
  );
}

function LocaleForm({ saved }: { saved: Locale }): ReactNode {
  const draft = useDraft(saved, 'locale');
  const isLocked = useApi('GET /api/admin/set-up').data?.setUp.currencyLocked;
  const save = useAction('PUT /api/settings/locale', {
    refreshes: ['GET /api/admin/set-up', 'GET /api/settings/donations', 'GET /api/stars/packages'],
    onSuccess(locale) {
      updateCached('GET /api/public/show', (show) => ({ ...show, locale }));
      draft.dropSent();
      toast.success(SAVED);
    },
  });
  const body = { ...draft.edits, ...(isLocked && { currency: undefined }) } as LocaleChanges;

  return (
    <SaveForm
      label="Save Region"
      failure={SAVE_FAILURE}
      action={save}
      draft={draft}
      onSubmit={() => void save.run({ body })}
    >
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <SelectField
          label="Currency"
          hint={
            isLocked
              ? 'Fixed, because orders or stars exist in it. Another needs an empty data folder or a new stage.'
              : 'The first checkout or star fixes it for good, even in test mode.'
          }
          options={currencyOptions}
          disabled={isLocked}
          {...draft.bind('currency')}
          value={body.currency ?? saved.currency}
        />
        <SelectField
          label="Language"
          hint="For the overlay. Pages follow each visitor’s browser first."
          options={languageOptions}
          {...draft.bind('language')}
        />
      </SimpleGrid>
      {body.currency && body.currency !== saved.currency && (
        <NewCurrencyNotice currency={body.currency} />
      )}
      <SelectField
        label="Time zone"
        hint={
          <>
            For show names, reports, searches and exports.{' '}
            {draft.values.timeZone !== deviceZone && (
              <Link
                as="button"
                type="button"
                variant="underline"
                minH="6"
                onClick={() => draft.edit({ timeZone: deviceZone })}
              >
                Use {zoneName(deviceZone)}
              </Link>
            )}
          </>
        }
        options={zoneOptions(saved.timeZone)}
        {...draft.bind('timeZone')}
      />
    </SaveForm>
  );
}

export function LocalePanel(): ReactNode {
  return (
    <Panel
      id="region"
      tabIndex={-1}
      focusRing="outside"
      title="Region"
      description="What the show charges in, speaks and counts its days by."
    >
      <LocaleForm saved={useShowLocale()} />
    </Panel>
  );
}
