import { Link, SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import type { DonationSettings } from '#shared/contracts/settings';
import { limits } from '#shared/limits';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { LOAD_FAILURE, SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';
import { ImageField } from '../../flows/uploads/image-field';
import { CopyField } from '../../ui/forms/copy-field';
import { TextField } from '../../ui/forms/fields';
import { IntegerField } from '../../ui/forms/number-fields';
import { readIntegerIn } from '../../ui/forms/number-ranges';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { OrganizationForm } from './organization-form';
import { presetsAsTyped, readPresets } from './typed-presets';

function LookForm({ saved }: { saved: Organization }): ReactNode {
  const stored = { bannerUrl: saved.bannerUrl ?? '', streamUrl: saved.streamUrl ?? '' };
  const draft = useDraft(stored, 'tip-page-look');
  return (
    <OrganizationForm label="Save Banner and Stream" draft={draft}>
      {(setUploading) => (
        <>
          <ImageField
            label="Banner (about three times as wide as high)"
            uploadLabel="Upload Banner"
            name={saved.name}
            onBusyChange={setUploading}
            {...draft.bind('bannerUrl')}
          />
          <TextField
            label="Stream link"
            inputMode="url"
            placeholder="https://"
            hint="Where viewers watch the show."
            {...draft.bind('streamUrl')}
          />
        </>
      )}
    </OrganizationForm>
  );
}

function AmountsForm({
  saved,
  currency,
}: {
  saved: DonationSettings;
  currency: string;
}): ReactNode {
  const stored = {
    presets: presetsAsTyped(saved.presetCents, currency),
    minMessage: String(saved.minMessageStars),
  };
  const draft = useDraft(stored, 'tip-page-amounts');
  const presets = readPresets(draft.values.presets, saved, currency);
  const minMessage = readIntegerIn(draft.values.minMessage, 1, limits.stars);
  const body = {
    presetCents: draft.ifEdited('presets', presets.value),
    minMessageStars: draft.ifEdited('minMessage', minMessage.value),
  };
  const save = useAction('PUT /api/settings/donations', {
    onSuccess(settings) {
      updateCached('GET /api/settings/donations', () => settings);
      draft.dropSent();
      toast.success(SAVED);
    },
  });
  return (
    <SaveForm
      label="Save Amounts"
      failure={SAVE_FAILURE}
      action={save}
      draft={draft}
      onSubmit={() => void save.run({ body })}
    >
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <TextField
          label={`Presets (${currency.toUpperCase()})`}
          placeholder="Automatic"
          hint={`Up to ${limits.presets}, with spaces between. Wallets are offered the same, in stars.`}
          error={presets.error}
          {...draft.bind('presets')}
        />
        <IntegerField
          label="Stars needed for a message"
          hint="By card or from a wallet. Each tier can have its own length: see Edit tiers on the Overlay page."
          error={minMessage.error}
          {...draft.bind('minMessage')}
        />
      </SimpleGrid>
    </SaveForm>
  );
}

export function TipPagePanel(): ReactNode {
  const organization = useApi('GET /api/organizations/current');
  const donations = useApi('GET /api/settings/donations');
  const currency = useApi('GET /api/settings/locale').data?.currency;
  return (
    <Panel title="Tip Page" description="Its title and goal are the live show's.">
      <Stack gap="6">
        <CopyField
          label="Link to share"
          value={`${location.origin}/guest-donate`}
          hint={
            <>
              Each guest's own link is in their menu on the Guests tab.{' '}
              <Link href="/guest-donate" target="_blank" variant="underline">
                Open the page
              </Link>
            </>
          }
        />
        <Loaded query={organization} failure={LOAD_FAILURE}>
          {(reply) => <LookForm saved={reply.organization} />}
        </Loaded>
        <Loaded query={donations} failure={LOAD_FAILURE}>
          {(saved) => currency && <AmountsForm saved={saved} currency={currency} />}
        </Loaded>
      </Stack>
    </Panel>
  );
}
