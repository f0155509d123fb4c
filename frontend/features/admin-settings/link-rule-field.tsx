import type { ReactNode } from 'react';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { SelectField } from '../../ui/forms/fields';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';

const SETTING = 'GET /api/settings/moderation';

const OPTIONS = [
  { value: 'mask', label: 'Mask them on air' },
  { value: 'hold', label: 'Hold the gift for a moderator' },
  { value: 'allow', label: 'Allow them' },
] as const;

export function LinkRuleField(): ReactNode {
  const setting = useApi(SETTING);
  const save = useAction('PUT /api/settings/moderation', {
    refreshes: [SETTING],
    onSuccess(saved) {
      updateCached(SETTING, () => saved);
      toast.success('Rule for links saved');
    },
    onError: (error) => toast.error(error, 'Failed to save the rule for links'),
  });
  return (
    <Loaded query={setting} failure="Failed to load the rule for links">
      {({ links }) => (
        <SelectField
          label="Links, email addresses and phone numbers"
          hint="A held gift waits in the control room, even while monitor mode is off. Approved, it airs as typed."
          options={OPTIONS}
          value={links}
          onChange={(picked) => void save.run({ body: { links: picked } })}
        />
      )}
    </Loaded>
  );
}
