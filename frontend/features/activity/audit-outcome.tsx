import { List, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AuditResult } from '#shared/contracts/jobs';
import { formatCount } from '#shared/money';
import { Notice } from '../../ui/notice';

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
        explained.
        <p>{scope}</p>
      </Notice>
      <List.Root aria-label="Differences" textStyle="sm" gap="1.5" ps="5" wordBreak="break-word">
        {problems.map(({ subject, field, message }) => (
          <List.Item key={`${subject} ${field}`}>{message}</List.Item>
        ))}
      </List.Root>
    </Stack>
  );
}
