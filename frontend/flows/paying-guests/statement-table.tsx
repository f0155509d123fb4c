import { Box, Button, Text } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import type { Statement } from '#shared/contracts/payouts';
import { formatCents, formatStars } from '#shared/money';
import { DataTable, type Column } from '../../ui/data-table';
import { formatDate, formatDateTime } from '../../ui/dates';
import { firstPage, Pager } from '../../ui/pager';
import { StatementDialog } from './statement-dialog';
import { Empty } from '../../ui/states';

interface StatementTableProps {
  statements: Statement[];
  organization: Organization | undefined;
  /** Leads each row with the guest's name, for a list of several guests' statements. */
  named?: boolean;
}

/** Payouts, each of which opens as a printable statement. */
export function StatementTable({
  statements,
  organization,
  named,
}: StatementTableProps): ReactNode {
  const [open, setOpen] = useState<Statement>();
  const [{ page, limit }, setPaging] = useState(firstPage);

  const columns: Column<Statement>[] = [
    {
      header: 'Payout',
      cell: ({ guestName, paidAt, stars, sharePercent }) => (
        <Box wordBreak="break-word" overflow="hidden">
          <Text fontWeight="semibold">{named ? <bdi>{guestName}</bdi> : formatDate(paidAt)}</Text>
          <Text color="fg.muted" textStyle="xs">
            {named && `${formatDate(paidAt)} · `}
            {formatStars(stars)} at {sharePercent}%
          </Text>
        </Box>
      ),
    },
    {
      header: 'Paid',
      align: 'end',
      cell: ({ amountCents }) => <Text fontWeight="semibold">{formatCents(amountCents)}</Text>,
    },
    {
      header: 'Statement',
      hideHeader: true,
      align: 'end',
      width: '1%',
      cell: (statement) => (
        <Button
          size="xs"
          variant="outline"
          aria-label={`View statement for ${statement.guestName}, ${formatDateTime(statement.paidAt)}`}
          onClick={() => setOpen(statement)}
        >
          View
        </Button>
      ),
    },
  ];

  return (
    <>
      <DataTable
        label="Statements"
        columns={columns}
        rows={statements.slice((page - 1) * limit, page * limit)}
        rowKey={({ id }) => id}
        empty={
          <Empty
            icon={<FileText />}
            title="No statements yet"
            description="Each payout gets a statement that can be printed or saved as a PDF."
          />
        }
      />
      {statements.length > firstPage.limit && (
        <Pager page={page} limit={limit} total={statements.length} onChange={setPaging} />
      )}
      {open && (
        <StatementDialog
          statement={open}
          organization={organization}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
