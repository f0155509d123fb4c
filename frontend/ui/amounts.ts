import { formatMoney } from '#shared/format-money';
import { showLocale } from '../base/show-locale';

/** Minor units of the show's currency, as staff screens and the server's sentences write them. */
export function formatAmount(cents: number): string {
  return formatMoney(cents, showLocale().currency);
}
