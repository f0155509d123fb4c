import { useState, type ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import { updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { TextField } from '../../ui/forms/fields';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { nameProblem } from '../../ui/forms/field-problems';
import { ImageField } from '../../flows/uploads/image-field';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { LOAD_FAILURE, SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';

export function showOrganization({ organization }: { organization: Organization }): void {
  updateCached('GET /api/organizations/current', (held) => ({ ...held, organization }));
  updateCached('GET /api/public/show', (held) => ({ ...held, organization }));
}

function OrganizationForm({ saved }: { saved: Organization }): ReactNode {
  const draft = useDraft({ name: saved.name, logoUrl: saved.logoUrl ?? '' }, 'organization');
  const [isUploading, setUploading] = useState(false);
  const save = useAction('PUT /api/organizations/current', {
    refreshes: ['GET /api/admin/set-up'],
    onSuccess(reply) {
      showOrganization(reply);
      draft.dropSent();
      toast.success(SAVED);
    },
  });
  return (
    <SaveForm
      label="Save Organization"
      failure={SAVE_FAILURE}
      action={save}
      disabled={isUploading}
      draft={draft}
      onSubmit={() => void save.run({ body: draft.edits })}
    >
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
    </SaveForm>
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
        {({ organization }) => <OrganizationForm saved={organization} />}
      </Loaded>
    </Panel>
  );
}
