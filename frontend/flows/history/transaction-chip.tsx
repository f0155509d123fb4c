import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { t } from '../../language/words';

const CHIPS = {
  PURCHASE: { palette: 'green', label: 'history.purchase' },
  USAGE: { palette: 'red', label: 'history.usage' },
  ADJUSTMENT: { palette: 'orange', label: 'history.adjustment' },
} as const;

export function TransactionChip({ type }: Pick<LedgerLine, 'type'>): ReactNode {
  return <Badge colorPalette={CHIPS[type].palette}>{t(CHIPS[type].label)}</Badge>;
}
