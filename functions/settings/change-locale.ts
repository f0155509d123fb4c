import { isDeepStrictEqual } from 'node:util';
import type { LocaleChanges } from '#shared/contracts/locale';
import { currencyDefaults, starScale, starterPackages } from '#shared/currency-defaults';
import { defaultDesign } from '#shared/defaults';
import { conflict } from '../base/refusal';
import { activity } from '../store/entities/activity';
import { designSlot } from '../store/entities/overlay';
import { packagesSlot, rulesSlot, type Rules } from '../store/entities/settings';
import type { UserProfile } from '../store/entities/users';
import { atomically, type Transaction } from '../store/transaction';
import { isCurrencyLocked } from './currency-lock';

const NAMES = { currency: 'currency', language: 'language', timeZone: 'time zone' } as const;

function tiersIn(currency: string): typeof defaultDesign.tiers {
  return defaultDesign.tiers.map((tier) => ({
    ...tier,
    minStars: tier.minStars === 1 ? 1 : tier.minStars * starScale(currency),
  }));
}

/** Tiers and the goal count stars. Those that nobody has changed keep their worth. */
async function rescaleDesign(tx: Transaction, from: string, to: string): Promise<void> {
  if (starScale(from) === starScale(to)) return;
  const design = await tx.read(designSlot());
  const goalIn = (currency: string): number => defaultDesign.goal.targetStars * starScale(currency);
  const { tiers, goal } = design;
  tx.save(designSlot(), {
    ...design,
    tiers: isDeepStrictEqual(tiers, tiersIn(from)) ? tiersIn(to) : tiers,
    goal: goal.targetStars === goalIn(from) ? { ...goal, targetStars: goalIn(to) } : goal,
  });
}

/** Prices mean nothing in another currency, so each starts again from that currency's default. */
async function switchCurrency(tx: Transaction, before: Rules, currency: string): Promise<Rules> {
  if (await isCurrencyLocked(before)) {
    throw conflict(
      'currency_locked',
      `The currency stays ${before.currency.toUpperCase()}, because orders or stars already exist in it.`,
    );
  }
  tx.save(packagesSlot(), {
    ...(await tx.read(packagesSlot())),
    packages: starterPackages(currency),
  });
  await rescaleDesign(tx, before.currency, currency);
  return { ...before, ...currencyDefaults(currency) };
}

/** Without an admin, the change comes from the host's settings and is not logged. */
export function changeLocale(changes: LocaleChanges, admin?: UserProfile): Promise<Rules> {
  return atomically(async (tx) => {
    const before = await tx.read(rulesSlot());
    const { currency = before.currency } = changes;
    const priced =
      currency === before.currency ? before : await switchCurrency(tx, before, currency);
    const after = { ...priced, ...changes, localeChosen: true };

    const parts = (Object.keys(NAMES) as (keyof typeof NAMES)[])
      .filter((name) => before[name] !== after[name])
      .map((name) => `the ${NAMES[name]} from ${before[name]} to ${after[name]}`);
    if (admin && parts.length > 0)
      tx.add(activity(admin, 'settings', `Changed ${parts.join(', and ')}`));
    return isDeepStrictEqual(before, after) ? before : tx.save(rulesSlot(), after);
  });
}
