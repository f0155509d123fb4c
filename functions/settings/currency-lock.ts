import { conflict } from '../base/refusal';
import { walkLedger } from '../store/entities/entries';
import { dueOrderIds } from '../store/entities/orders';
import { rulesSlot, type Rules } from '../store/entities/settings';
import { take } from '../store/query';
import type { Transaction } from '../store/transaction';

const END_OF_TIME = '9999';

/**
 * For the transaction that stores an order or gives a wallet stars. The first of them marks the
 * rules, so that it and a change of currency cannot both commit. Later ones write nothing here.
 * A gift needs no mark of its own, as its stars came by one of those two.
 */
export async function lockCurrency(tx: Transaction): Promise<string> {
  const rules = await tx.read(rulesSlot());
  if (!rules.currencyLocked) tx.save(rulesSlot(), { ...rules, currencyLocked: true });
  return rules.currency;
}

/** Data from a release without currencies has no mark, so its entries and open orders count too. */
export async function isCurrencyLocked(rules: Rules): Promise<boolean> {
  if (rules.currencyLocked) return true;
  const found = await Promise.all([
    take(walkLedger({ expected: 1 }), 1),
    take(dueOrderIds(END_OF_TIME), 1),
  ]);
  return found.flat().length > 0;
}

/** Refuses amounts that were shown or typed in another currency than the show now has. */
export function assertCurrency(currency: string, expected = currency): void {
  if (expected === currency) return;
  throw conflict(
    'price_changed',
    `The currency has changed to ${currency.toUpperCase()}. Check the amount and try again.`,
  ).with({ reason: 'currency_changed' });
}
