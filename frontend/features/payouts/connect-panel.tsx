import { List } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { refresh } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { SavedSwitch } from '../../ui/forms/saved-switch';
import { Panel } from '../../ui/panel';
import { toast } from '../../ui/toast';

export function ConnectPanel({ enabled }: { enabled: boolean }): ReactNode {
  const { run } = useAction('PUT /api/admin/payouts/connect', {
    onError: (error) => toast.error(error, 'Failed to save the setting'),
  });
  return (
    <Panel>
      <SavedSwitch
        label="Pay guests through Stripe Connect"
        hint="Optional. Guests set up an account from their private link, and you pay them all in one press. Stripe charges for it."
        saved={enabled}
        save={(wanted) =>
          run({ body: { enabled: wanted } }).then(() => refresh('GET /api/admin/payouts'))
        }
      />
      {enabled && (
        <List.Root as="ol" color="fg.muted" textStyle="sm" gap="1" mt="4" ps="5">
          <List.Item>
            In Stripe's dashboard, sign up for Connect, and set payouts to your bank to manual so
            that the money stays in your balance.
          </List.Item>
          <List.Item>Send each guest their private link, from their menu above.</List.Item>
          <List.Item>When a guest has finished, confirm their account in the same menu.</List.Item>
        </List.Root>
      )}
    </Panel>
  );
}
