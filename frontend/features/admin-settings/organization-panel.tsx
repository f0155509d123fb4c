import type { ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import { useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { TextField } from '../../ui/forms/fields';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { nameProblem } from '../../ui/forms/field-problems';
import { ImageField } from '../../flows/uploads/image-field';
import { useDraft } from '../../ui/forms/use-draft';
import { LOAD_FAILURE } from '../../flows/settings/settings-texts';
import { OrganizationForm, showOrganization } from './organization-form';

function NameForm({ saved }: { saved: Organization }): ReactNode {
  const draft = useDraft({ name: saved.name, logoUrl: saved.logoUrl ?? '' }, 'organization');
  return (
    <OrganizationForm label="Save Organization" draft={draft}>
      {(setUploading) => (
        <>
          <TextField
            required
            label="Organization name"
            error={nameProblem('Organization name', draft.values.name)}
            {...draft.bind('name')}
          />
          <ImageField
            label="Logo URL"
            name={draft.values.name}
            onBusyChange={setUploading}
            {...draft.bind('logoUrl')}
          />
        </>
      )}
    </OrganizationForm>
  );
}

export function OrganizationPanel(): ReactNode {
  const query = useApi('GET /api/organizations/current');
  useSocketEvent('organization_updated', showOrganization);
  return (
    <Panel
      id="organization"
      tabIndex={-1}
      focusRing="outside"
      title="Organization"
      description="Shown in the top bar and on the donate page."
    >
      <Loaded query={query} failure={LOAD_FAILURE}>
        {({ organization }) => <NameForm saved={organization} />}
      </Loaded>
    </Panel>
  );
}
