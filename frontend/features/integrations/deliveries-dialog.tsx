import { Badge, Box, Code, Text } from '@chakra-ui/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Delivery } from '#shared/contracts/webhooks';
import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { useWebhooks } from '../../flows/webhooks/use-webhooks';
import { DataTable, type Column } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { formatShowDateTime } from '../../ui/show-dates';
import { Empty, Loaded } from '../../ui/states';
import type { WebhookDialogProps } from './webhook-dialogs';

const OUTCOMES = {
  delivered: { label: 'Delivered', palette: 'green' },
  failed: { label: 'Failed', palette: 'red' },
  skipped: { label: 'Given up', palette: 'orange' },
};

const columns: Column<Delivery>[] = [
  {
    header: 'Event',
    cell: ({ type, at }) => (
      <Box>
        <Code colorPalette="gray">{type}</Code>
        <Text color="fg.muted" textStyle="xs" mt="1">
          {formatShowDateTime(at)}
        </Text>
      </Box>
    ),
  },
  {
    header: 'Id',
    hideBelow: 'md',
    cell: ({ id }) => (
      <Text fontFamily="mono" color="fg.muted" textStyle="xs">
        {id}
      </Text>
    ),
  },
  {
    header: 'Result',
    align: 'end',
    cell: ({ outcome, answer, durationMs }) => (
      <Box>
        <Badge colorPalette={OUTCOMES[outcome].palette}>{OUTCOMES[outcome].label}</Badge>
        <Text color="fg.muted" textStyle="xs" mt="1">
          {answer} · {formatCount(durationMs)} ms
        </Text>
      </Box>
    ),
  },
];

export function DeliveriesDialog({ webhook, onClose }: WebhookDialogProps): ReactNode {
  const query = useWebhooks(webhook.id);
  return (
    <Dialog title="Deliveries" size="lg" onClose={onClose}>
      <Text color="fg.muted" textStyle="sm" overflowWrap="anywhere">
        The last {limits.webhookLogLines} tries to {webhook.url}, kept for {limits.webhookLogDays}{' '}
        days.
      </Text>
      <Loaded query={query} failure="Failed to load the deliveries">
        {({ deliveries }) => (
          <DataTable
            label="Deliveries"
            columns={columns}
            rows={deliveries}
            rowKey={({ id, at }) => id + at}
            empty={<Empty icon={<Inbox />} title="Nothing has been sent yet" />}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
