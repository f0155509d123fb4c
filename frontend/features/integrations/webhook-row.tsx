import { Badge, Box, Button, Flex, Text } from '@chakra-ui/react';
import { ListChecks, Power, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Webhook } from '#shared/contracts/webhooks';
import { formatCounted } from '#shared/money';
import { webhookTypes } from '#shared/webhook-types';
import { useAction } from '../../api/use-action';
import { WEBHOOKS } from '../../flows/webhooks/use-webhooks';
import { Notice } from '../../ui/notice';
import { RowMenu } from '../../ui/row-menu';
import { formatShowDateTime } from '../../ui/show-dates';
import { SubmitButton } from '../../ui/submit-button';
import { toast } from '../../ui/toast';
import { DeliveriesDialog } from './deliveries-dialog';
import { DeleteWebhookDialog, EventsDialog } from './webhook-dialogs';

const DIALOGS = { log: DeliveriesDialog, events: EventsDialog, delete: DeleteWebhookDialog };

function StateBadge({ enabled, offReason, failures }: Webhook): ReactNode {
  if (!enabled) return <Badge colorPalette={offReason ? 'red' : 'gray'}>Off</Badge>;
  if (failures > 0) return <Badge colorPalette="orange">Retrying</Badge>;
  return <Badge colorPalette="green">On</Badge>;
}

function summaryOf({ format, events, alertsBehind, retryAt }: Webhook): string {
  return [
    format === 'discord' ? 'Discord messages' : 'Signed JSON',
    events.length === webhookTypes.length ? 'All events' : events.join(', '),
    alertsBehind > 0 && `${formatCounted(alertsBehind, 'alert')} behind`,
    retryAt && `Next try from ${formatShowDateTime(retryAt)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function WebhookRow({ webhook }: { webhook: Webhook }): ReactNode {
  const { id, url, enabled, offReason } = webhook;
  const [opened, open] = useState<keyof typeof DIALOGS>();
  const Opened = opened && DIALOGS[opened];
  const test = useAction('POST /api/admin/webhooks/{id}/test', {
    refreshes: [WEBHOOKS],
    onSuccess({ delivery: { outcome, answer } }) {
      if (outcome === 'delivered') toast.success(`The test arrived (${answer})`);
      else toast.error(`The test did not arrive: ${answer}`);
    },
    onError: (error) => toast.error(error, 'Failed to send the test'),
  });
  const update = useAction('PATCH /api/admin/webhooks/{id}', {
    refreshes: [WEBHOOKS],
    onError: (error) => toast.error(error, 'Failed to change the webhook'),
  });
  const toggle = (): void => void update.run({ params: { id }, body: { enabled: !enabled } });

  return (
    <Box role="group" aria-label={url}>
      <Flex align="center" gap="3" wrap="wrap">
        <Box flex="1 1 16rem" minW="0">
          <Flex align="center" gap="2">
            <StateBadge {...webhook} />
            <Text fontWeight="medium" truncate title={url}>
              {url}
            </Text>
          </Flex>
          <Text color="fg.muted" textStyle="sm" mt="1">
            {summaryOf(webhook)}
          </Text>
        </Box>
        <Flex gap="2" align="center">
          <SubmitButton
            type="button"
            size="sm"
            variant="outline"
            isPending={test.isPending}
            onClick={() => void test.run({ params: { id } })}
          >
            Send test
          </SubmitButton>
          <Button size="sm" variant="ghost" onClick={() => open('log')}>
            Deliveries
          </Button>
          <RowMenu
            name={url}
            actions={[
              { label: 'Choose events', icon: <ListChecks />, onSelect: () => open('events') },
              { label: enabled ? 'Turn off' : 'Turn on', icon: <Power />, onSelect: toggle },
              { label: 'Delete', icon: <Trash2 />, danger: true, onSelect: () => open('delete') },
            ]}
          />
        </Flex>
      </Flex>
      {offReason && (
        <Notice
          mt="3"
          status="warning"
          title="Ovation turned this webhook off"
          action={
            <Button size="sm" variant="outline" onClick={toggle}>
              Turn on
            </Button>
          }
        >
          {offReason} Once it is on again, it gets what happens from then on.
        </Notice>
      )}
      {Opened && <Opened webhook={webhook} onClose={() => open(undefined)} />}
    </Box>
  );
}
