import { Box, Button, Flex, Portal, Stack, Text } from '@chakra-ui/react';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Organization } from '#shared/contracts/organization';
import type { Statement } from '#shared/contracts/statements';
import { defaultTheme } from '#shared/defaults';
import { localNoon } from '#shared/local-time';
import { countText, dateText, dateTimeText, moneyText, percentText } from '../../language/figures';
import { knownShowLocale } from '../../base/show-locale';
import { t } from '../../language/words';
import { Dialog } from '../../ui/dialog';
import { FigureLines } from '../../ui/figures';
import { ThemeScope } from '../../ui/theme/theme-scope';
import { hasShare } from './has-share';
import { StatementShows } from './statement-shows';
import { transferNote } from './transfer-note';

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
  const timeZone = knownShowLocale()?.timeZone;
  const parties = [
    [t('statement.from'), organization?.name],
    [t('statement.to'), statement.guestName],
    [t('statement.recorded'), dateTimeText(statement.paidAt, timeZone)],
    [
      t('statement.paidOn'),
      statement.paidOn && dateText(localNoon(statement.paidOn, timeZone ?? 'UTC')),
    ],
    [t('statement.payment'), statement.transfer?.stripeId ?? statement.reference],
    [t('statement.reference'), statement.id],
  ].filter(([, value]) => value);
  const manner = statement.transfer ? t('statement.byStripe') : t('statement.outside');
  const share = hasShare(statement)
    ? {
        note: statement.mixedShares && t('statement.mixed'),
        value: percentText(statement.sharePercent),
      }
    : { note: t('statement.afterRefunds'), value: t('statement.noShare') };
  return (
    <Stack gap="4">
      <Box as="dl" textStyle="sm" borderBottomWidth="1px" pb="4">
        {parties.map(([label, value]) => (
          <Flex key={label} gap="4" py="1">
            <Box as="dt" color="fg.muted" w="24" flexShrink="0">
              {label}
            </Box>
            <Box as="dd" fontWeight="medium" wordBreak="break-word" overflow="hidden">
              <bdi>{value}</bdi>
            </Box>
          </Flex>
        ))}
      </Box>
      <StatementShows shows={statement.shows} />
      <FigureLines
        figures={[
          { label: t('statement.cleared'), value: countText(statement.stars) },
          {
            label: t('statement.value'),
            note: t('statement.valueNote'),
            value: moneyText(statement.valueCents),
          },
          {
            label: t('statement.share'),
            ...share,
          },
        ]}
        total={{
          label: t('statement.total', {
            currency: knownShowLocale()?.currency.toUpperCase() ?? '…',
          }),
          note: transferNote(statement),
          value: moneyText(statement.amountCents),
        }}
      />
      <Text color="fg.muted" textStyle="xs">
        {organization?.demo ? t('statement.demo') : manner}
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
        {t('statement.done')}
      </Button>
      <Button onClick={() => window.print()}>
        <Printer /> {t('statement.print')}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={t('statement.title')} onClose={onClose} footer={footer}>
        <Sheet {...sheet} />
      </Dialog>
      <Portal>
        <ThemeScope theme={defaultTheme} data-print-sheet bg="white">
          <style>{PRINT_CSS}</style>
          <Text textStyle="3xl" fontWeight="extrabold" mb="6">
            {t('statement.title')}
          </Text>
          <Sheet {...sheet} />
        </ThemeScope>
      </Portal>
    </>
  );
}
