import { Box, Button, Text } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import type { Statement } from '#shared/contracts/statements';
import { dateText, dateTimeText, moneyText, percentText } from '../../language/figures';
import { knownShowLocale } from '../../base/show-locale';
import { starsText, t } from '../../language/words';
import { DataTable, type Column } from '../../ui/data-table';
import { firstPage, Pager } from '../../ui/pager';
import { hasShare } from './has-share';
import { StatementDialog } from './statement-dialog';
import { transferNote } from './transfer-note';
import { Empty } from '../../ui/states';

interface StatementTableProps {
  statements: Statement[];
  organization: Organization | undefined;
  /** Leads each row with the guest's name, for a list of several guests' statements. */
  named?: boolean;
  /** For a list that its caller loads a part at a time. */
  unpaged?: boolean;
}

/** Payouts, each of which opens as a printable statement. */
export function StatementTable({
  statements,
  organization,
  named,
  unpaged,
}: StatementTableProps): ReactNode {
  const [open, setOpen] = useState<Statement>();
  const [{ page, limit }, setPaging] = useState(firstPage);

  const columns: Column<Statement>[] = [
    {
      header: t('statement.payout'),
      cell: ({ guestName, paidAt, stars, ...terms }) => (
        <Box wordBreak="break-word" overflow="hidden">
          <Text fontWeight="semibold">{named ? <bdi>{guestName}</bdi> : dateText(paidAt)}</Text>
          <Text color="fg.muted" textStyle="xs">
            {named && `${dateText(paidAt)} · `}
            {hasShare(terms)
              ? t('statement.atShare', {
                  amount: starsText(stars),
                  share: percentText(terms.sharePercent),
                })
              : starsText(stars)}
          </Text>
        </Box>
      ),
    },
    {
      header: t('statement.paid'),
      align: 'end',
      cell: (statement) => (
        <>
          <Text fontWeight="semibold">{moneyText(statement.amountCents)}</Text>
          <Text color="fg.muted" textStyle="xs">
            {transferNote(statement)}
          </Text>
        </>
      ),
    },
    {
      header: t('statement.one'),
      hideHeader: true,
      align: 'end',
      width: '1%',
      cell: (statement) => (
        <Button
          size="xs"
          variant="outline"
          aria-label={t('statement.viewFor', {
            name: statement.guestName,
            date: dateTimeText(statement.paidAt, knownShowLocale()?.timeZone),
          })}
          onClick={() => setOpen(statement)}
        >
          {t('statement.view')}
        </Button>
      ),
    },
  ];

  return (
    <>
      <DataTable
        label={t('statement.list')}
        columns={columns}
        rows={unpaged ? statements : statements.slice((page - 1) * limit, page * limit)}
        rowKey={({ id }) => id}
        empty={
          <Empty
            icon={<FileText />}
            title={t('statement.none')}
            description={t('statement.noneNote')}
          />
        }
      />
      {!unpaged && statements.length > firstPage.limit && (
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
