import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { Banknote, Eraser, FileText, Link2, Percent } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { DataTable, type Column } from '../../ui/data-table';
import { RowMenu } from '../../ui/row-menu';
import { StarCount } from '../../ui/star-count';
import { DueGuest } from './due-guest';
import { formatAmount } from '../../ui/amounts';

export type DueTask = 'pay' | 'write-off' | 'share' | 'link' | 'statements';

interface DueTableProps {
  rows: Due[];
  empty: ReactNode;
  onOpen: (task: DueTask, due: Due) => void;
}

function Stars({ stars }: Due): ReactNode {
  return <StarCount stars={stars} color={stars < 0 ? 'fg.error' : undefined} />;
}

function Actions({ due, onOpen }: { due: Due } & Pick<DueTableProps, 'onOpen'>): ReactNode {
  const { guest, stars, deleted } = due;
  const action = (task: DueTask, label: string, icon: ReactNode, disabled = false) => ({
    label,
    icon,
    disabled,
    onSelect: () => onOpen(task, due),
  });
  return (
    <Flex gap="1" align="center" justify="end">
      {stars > 0 && (
        <Button
          hideBelow="md"
          ms="4"
          size="sm"
          variant="outline"
          aria-label={`Mark as Paid: ${guest.name}`}
          onClick={() => onOpen('pay', due)}
        >
          Mark as Paid
        </Button>
      )}
      <RowMenu
        name={guest.name}
        actions={[
          action('pay', 'Mark as Paid', <Banknote />, stars <= 0),
          action('write-off', 'Clear without payment', <Eraser />, stars <= 0),
          action('share', 'Change share', <Percent />),
          action('link', 'Private link', <Link2 />, deleted && !due.hasLink),
          action('statements', 'Statements', <FileText />),
        ]}
      />
    </Flex>
  );
}

export function DueTable({ rows, empty, onOpen }: DueTableProps): ReactNode {
  const columns: Column<Due>[] = [
    { header: 'Guest', cell: (due) => <DueGuest due={due} /> },
    { header: 'Stars', align: 'end', hideBelow: 'md', cell: Stars },
    {
      header: 'Share',
      align: 'end',
      hideBelow: 'md',
      cell: ({ guest }) => `${guest.sharePercent}%`,
    },
    {
      header: 'Due',
      align: 'end',
      cell: (due) => (
        <Box whiteSpace="nowrap">
          <Text textStyle="md" fontWeight="bold" color={due.amountCents > 0 ? 'fg' : 'fg.muted'}>
            {formatAmount(due.amountCents)}
          </Text>
          <Text hideFrom="md" color="fg.muted" textStyle="xs">
            <Stars {...due} /> · {due.guest.sharePercent}%
          </Text>
        </Box>
      ),
    },
    {
      header: 'Actions',
      hideHeader: true,
      width: '1%',
      cell: (due) => <Actions {...{ due, onOpen }} />,
    },
  ];
  return (
    <DataTable label="Payouts due" rowKey={({ guest }) => guest.id} {...{ columns, rows, empty }} />
  );
}
