import type { Statement } from '#shared/contracts/statements';
import { moneyText } from '../../language/figures';
import { t } from '../../language/words';

/** What there is to say of a transfer that has not simply arrived. */
export function transferNote({ transfer }: Statement): string | undefined {
  if (transfer?.status === 'sending') return t('statement.sending');
  if (!transfer?.returnedCents) return undefined;
  return t('statement.returned', { amount: moneyText(transfer.returnedCents) });
}
