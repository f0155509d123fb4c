import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Transaction } from '#shared/contracts/ledger-line';

const palettes = { PURCHASE: 'green', USAGE: 'red', ADJUSTMENT: 'orange' };

export function TransactionChip({ type }: Pick<Transaction, 'type'>): ReactNode {
  return <Badge colorPalette={palettes[type]}>{type}</Badge>;
}
