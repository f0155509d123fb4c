import { useState, type ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';
import { SaveForm } from '../../ui/forms/save-form';
import type { FormDraft } from '../../ui/forms/use-draft';
import { toast } from '../../ui/toast';

export function showOrganization({ organization }: { organization: Organization }): void {
  updateCached('GET /api/organizations/current', (held) => ({ ...held, organization }));
  updateCached('GET /api/public/show', (held) => ({ ...held, organization }));
}

interface Props<Values> {
  label: string;
  draft: FormDraft<Values>;
  /** The fields. Saving waits while one of them says that it is uploading. */
  children: (setUploading: (isUploading: boolean) => void) => ReactNode;
}

/** Saves some of the organization's fields. */
export function OrganizationForm<Values extends Record<string, string>>({
  label,
  draft,
  children,
}: Props<Values>): ReactNode {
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
      label={label}
      failure={SAVE_FAILURE}
      action={save}
      disabled={isUploading}
      draft={draft}
      onSubmit={() => void save.run({ body: draft.edits })}
    >
      {children(setUploading)}
    </SaveForm>
  );
}
