import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { Banknote, Eraser, FileText, Landmark, Link2, Percent } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { isOwed } from '#shared/owed';
import { shownShare } from '../../flows/paying-guests/has-share';
import { DataTable, type Column } from '../../ui/data-table';
import { RowMenu } from '../../ui/row-menu';
import { StarCount } from '../../ui/star-count';
import { DueGuest } from './due-guest';
import { formatAmount } from '../../ui/amounts';

export type DueTask = 'pay' | 'write-off' | 'share' | 'link' | 'account' | 'statements';

interface DueTableProps {
  rows: Due[];
  empty: ReactNode;
  mayPay: boolean;
  /** Stripe Connect is on. */
  connect: boolean;
  onOpen: (task: DueTask, due: Due) => void;
}

function Stars({ stars }: Due): ReactNode {
  return <StarCount stars={stars} color={stars < 0 ? 'fg.error' : undefined} />;
}

function shareOf(due: Due): string {
  const percent = shownShare(due, due.guest.sharePercent ?? 100);
  return percent === undefined ? 'mixed' : `${percent}%`;
}

function Actions({
  due,
  mayPay,
  connect,
  onOpen,
}: { due: Due } & Omit<DueTableProps, 'rows' | 'empty'>): ReactNode {
  const { guest, deleted } = due;
  const clearable = isOwed(due, guest.sharePercent ?? 100);
  const action = (task: DueTask, label: string, icon: ReactNode, disabled = false) => ({
    label,
    icon,
    disabled,
    onSelect: () => onOpen(task, due),
  });
  const changes = [
    action('pay', 'Mark as Paid', <Banknote />, !clearable),
    action('write-off', 'Clear without payment', <Eraser />, !clearable),
    action('share', 'Change share', <Percent />),
    action('link', 'Private link', <Link2 />, deleted && !due.hasLink),
    ...(connect ? [action('account', 'Stripe account', <Landmark />)] : []),
  ];
  return (
    <Flex gap="1" align="center" justify="end">
      {mayPay && clearable && (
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
        actions={[...(mayPay ? changes : []), action('statements', 'Statements', <FileText />)]}
      />
    </Flex>
  );
}

export function DueTable({ rows, empty, ...acting }: DueTableProps): ReactNode {
  const columns: Column<Due>[] = [
    { header: 'Guest', cell: (due) => <DueGuest due={due} /> },
    { header: 'Stars', align: 'end', hideBelow: 'md', cell: Stars },
    {
      header: 'Share',
      align: 'end',
      hideBelow: 'md',
      cell: (due) => (
        <>
          {due.guest.sharePercent}%
          {due.premiumMillicents !== 0 && (
            <Text color="fg.muted" textStyle="xs" whiteSpace="nowrap">
              Unpaid: {shareOf(due)}
            </Text>
          )}
        </>
      ),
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
            <Stars {...due} /> · {shareOf(due)}
          </Text>
        </Box>
      ),
    },
    {
      header: 'Actions',
      hideHeader: true,
      width: '1%',
      cell: (due) => <Actions due={due} {...acting} />,
    },
  ];
  return (
    <DataTable label="Payouts due" rowKey={({ guest }) => guest.id} {...{ columns, rows, empty }} />
  );
}
