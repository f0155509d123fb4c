import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Policies } from '#shared/contracts/organization';
import { limits } from '#shared/limits';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { TextAreaField, TextField } from '../../ui/forms/fields';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { useDraft } from '../../ui/forms/use-draft';
import { LOAD_FAILURE, SAVE_FAILURE, SAVED } from '../../flows/settings/settings-texts';

function PoliciesForm({ saved }: { saved: Policies }): ReactNode {
  const draft = useDraft({ ...saved, contactEmail: saved.contactEmail ?? '' }, 'policies');
  const save = useAction('PUT /api/admin/policies', {
    refreshes: ['GET /api/admin/set-up'],
    onSuccess(reply) {
      updateCached('GET /api/public/policies', () => reply);
      draft.dropSent();
      toast.success(SAVED);
    },
  });
  const longText = { rows: 5, maxCharacters: limits.policyLength };
  return (
    <SaveForm
      label="Save Policies"
      failure={SAVE_FAILURE}
      action={save}
      draft={draft}
      onSubmit={() => void save.run({ body: draft.edits })}
      buttons={
        <Button asChild variant="ghost">
          <a href="/policies" target="_blank" rel="noreferrer">
            See the public page
          </a>
        </Button>
      }
    >
      <TextAreaField label="Terms" {...longText} {...draft.bind('terms')} />
      <TextAreaField label="Refund policy" {...longText} {...draft.bind('refundPolicy')} />
      <TextAreaField
        label="Privacy notice"
        hint="What you keep about viewers and guests, why, and for how long. The Privacy page lists what Ovation stores."
        {...longText}
        {...draft.bind('privacyNotice')}
      />
      <TextAreaField
        label="Legal notice"
        hint="Who runs the show, with an address, where the law asks for it (an Impressum)."
        {...longText}
        rows={3}
        {...draft.bind('legalNotice')}
      />
      <TextField
        label="Contact email"
        inputMode="email"
        hint="Public. Viewers write here about a payment."
        {...draft.bind('contactEmail')}
      />
    </SaveForm>
  );
}

export function PoliciesPanel(): ReactNode {
  const query = useApi('GET /api/public/policies');
  return (
    <Panel
      id="policies"
      tabIndex={-1}
      focusRing="outside"
      title="Policies and Contact"
      description="Linked wherever money is asked for."
    >
      <Loaded query={query} failure={LOAD_FAILURE}>
        {({ policies }) => <PoliciesForm saved={policies} />}
      </Loaded>
    </Panel>
  );
}
