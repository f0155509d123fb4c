import { Badge, Box, Button, Text } from '@chakra-ui/react';
import { HandCoins } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Reply } from '#shared/contracts/index';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { useParts } from '../../api/use-parts';
import { AddOutsideTip } from '../../flows/outside-tips/add-outside-tip';
import { DataTable, type Column } from '../../ui/data-table';
import { LoadMore } from '../../ui/load-more';
import { Panel } from '../../ui/panel';
import { formatShowDateTime } from '../../ui/show-dates';
import { StarCount } from '../../ui/star-count';
import { Empty, Loaded } from '../../ui/states';
import { TipsKeyPanel } from './tips-key-panel';
import { VoidTipDialog } from './void-tip-dialog';

type Row = Reply<'GET /api/admin/outside-tips'>['tips'][number];

function Tip({ transaction: { user, metadata, timestamp } }: Row): ReactNode {
  return (
    <Box overflowWrap="anywhere">
      <Text fontWeight="medium">
        <bdi>{user.username}</bdi> → <bdi>{metadata.guestName}</bdi>
      </Text>
      <Text color="fg.muted" textStyle="xs">
        <bdi>{metadata.outside?.source}</bdi> · {formatShowDateTime(timestamp)} · by{' '}
        <bdi>{metadata.by ?? 'a bot'}</bdi>
      </Text>
    </Box>
  );
}

export function OutsideTipsPanel(): ReactNode {
  const parts = useParts('GET /api/admin/outside-tips');
  const [voiding, setVoiding] = useState<LedgerLine>();
  const columns: Column<Row>[] = [
    { header: 'Tip', cell: Tip },
    {
      header: 'Stars',
      align: 'end',
      cell: ({ transaction, voided }) => (
        <StarCount
          stars={transaction.metadata.guestStars ?? 0}
          textDecoration={voided ? 'line-through' : undefined}
        />
      ),
    },
    {
      header: 'Void',
      hideHeader: true,
      align: 'end',
      width: '4rem',
      cell: ({ transaction, voided }) =>
        voided ? (
          <Badge colorPalette="gray">Voided</Badge>
        ) : (
          <Button
            size="xs"
            variant="ghost"
            colorPalette="red"
            aria-label={`Void the tip from ${transaction.user.username}`}
            onClick={() => setVoiding(transaction)}
          >
            Void
          </Button>
        ),
    },
  ];

  return (
    <>
      <Panel
        title="Outside tips"
        description="Super Chats, Bits and cash. They score, air and are owed to the guest like any gift, and are never card takings."
        actions={<AddOutsideTip />}
      >
        <Loaded query={parts} failure="Failed to load the outside tips">
          {({ pages }) => (
            <DataTable
              label="Outside tips"
              columns={columns}
              rows={pages.flatMap(({ tips }) => tips)}
              rowKey={({ transaction }) => transaction.id}
              empty={<Empty icon={<HandCoins />} title="No outside tips yet" />}
            />
          )}
        </Loaded>
        <LoadMore parts={parts}>Show older tips</LoadMore>
        {voiding && <VoidTipDialog tip={voiding} onClose={() => setVoiding(undefined)} />}
      </Panel>
      {parts.data && <TipsKeyPanel tipsKey={parts.data.pages[0]?.key ?? null} />}
    </>
  );
}
