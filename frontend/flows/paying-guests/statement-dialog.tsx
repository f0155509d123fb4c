import { Box, Button, Flex, Portal, Stack, Text } from '@chakra-ui/react';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import type { Statement } from '#shared/contracts/payouts';
import { defaultTheme } from '#shared/defaults';
import { formatCents, formatCount } from '#shared/money';
import { formatDateTime } from '../../ui/dates';
import { Dialog } from '../../ui/dialog';
import { FigureLines } from '../../ui/figures';
import { ThemeScope } from '../../ui/theme/theme-scope';

// While a statement is open, it is all that prints, whether by the button or the browser's menu.
const PRINT_CSS = `
@media screen { [data-print-sheet] { display: none; } }
@media print {
  @page { margin: 20mm; }
  html, body { background: white !important; color-scheme: light !important; overflow: visible !important; }
  body > :not([data-print-sheet]) { display: none !important; }
}`;

interface SheetProps {
  statement: Statement;
  organization: Pick<Organization, 'name' | 'demo'> | undefined;
}

function Sheet({ statement, organization }: SheetProps): ReactNode {
  const parties = [
    ['From', organization?.name],
    ['Paid to', statement.guestName],
    ['Recorded', formatDateTime(statement.paidAt)],
    ['Reference', statement.id],
  ];
  return (
    <Stack gap="4">
      <Box as="dl" textStyle="sm" borderBottomWidth="1px" pb="4">
        {parties.map(([label, value]) => (
          <Flex key={label} gap="4" py="1">
            <Box as="dt" color="fg.muted" w="20" flexShrink="0">
              {label}
            </Box>
            <Box as="dd" fontWeight="medium" wordBreak="break-word" overflow="hidden">
              <bdi>{value}</bdi>
            </Box>
          </Flex>
        ))}
      </Box>
      <FigureLines
        figures={[
          { label: 'Stars cleared', value: formatCount(statement.stars) },
          {
            label: 'Their value',
            note: 'At the rate in force when each gift was sent',
            value: formatCents(statement.valueCents),
          },
          { label: "Guest's share", value: `${statement.sharePercent}%` },
        ]}
        total={{ label: 'Amount paid (USD)', value: formatCents(statement.amountCents) }}
      />
      <Text color="fg.muted" textStyle="xs">
        {organization?.demo
          ? 'Demo data: no money changed hands.'
          : 'This statement records a payment that the show makes outside Ovation.'}
      </Text>
    </Stack>
  );
}

export function StatementDialog({
  onClose,
  ...sheet
}: SheetProps & { onClose: () => void }): ReactNode {
  const footer = (
    <>
      <Button variant="ghost" colorPalette="gray" onClick={onClose}>
        Done
      </Button>
      <Button onClick={() => window.print()}>
        <Printer /> Print or save as PDF
      </Button>
    </>
  );
  return (
    <>
      <Dialog title="Payout statement" onClose={onClose} footer={footer}>
        <Sheet {...sheet} />
      </Dialog>
      <Portal>
        <ThemeScope theme={defaultTheme} data-print-sheet bg="white">
          <style>{PRINT_CSS}</style>
          <Text textStyle="3xl" fontWeight="extrabold" mb="6">
            Payout statement
          </Text>
          <Sheet {...sheet} />
        </ThemeScope>
      </Portal>
    </>
  );
}
