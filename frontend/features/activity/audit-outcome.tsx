import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AuditResult } from '#shared/contracts/transactions';
import { formatCount } from '#shared/money';
import { DataTable, type Column } from '../../ui/data-table';
import { Notice } from '../../ui/notice';

const columns: Column<AuditResult['problems'][number]>[] = [
  {
    header: 'Difference',
    cell: ({ subject, field, message }) => (
      <Box overflowWrap="anywhere">
        <Text fontWeight="medium">{message}</Text>
        <Text color="fg.muted" textStyle="xs" fontFamily="mono">
          {subject} · {field}
        </Text>
      </Box>
    ),
  },
  { header: 'Stored', align: 'end', cell: ({ stored }) => formatCount(stored) },
  { header: 'By the ledger', align: 'end', cell: ({ expected }) => formatCount(expected) },
];

export function AuditOutcome({ ok, problems, checked }: AuditResult): ReactNode {
  const scope = `Ledger entries read: ${formatCount(checked.entries)}. Accounts checked: ${formatCount(checked.accounts)}. Totals checked: ${formatCount(checked.totals)}.`;
  if (ok) {
    return (
      <Notice status="success" title="Everything adds up">
        {scope}
      </Notice>
    );
  }
  return (
    <Stack gap="3">
      <Notice
        status="error"
        title={`Found ${formatCount(problems.length)} ${problems.length === 1 ? 'difference' : 'differences'}`}
      >
        The ledger is the record to trust. Hold the payouts that these touch until they are
        explained. {scope}
      </Notice>
      <DataTable
        label="Differences"
        columns={columns}
        rows={problems}
        rowKey={(problem) => JSON.stringify(problem)}
        empty={null}
      />
    </Stack>
  );
}
