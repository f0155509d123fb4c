import type { StarPackage } from '#shared/contracts/stars';
import { formatMoney } from '#shared/format-money';
import { formatStars } from '#shared/money';
import { now } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { assertCurrency } from '../settings/currency-lock';

export function isOnSale({ startsAt, endsAt }: StarPackage): boolean {
  return (!startsAt || startsAt <= now()) && (!endsAt || now() < endsAt);
}

/** A span and not a time, because a viewer's clock may be wrong. */
export function msUntilOffersChange(packages: StarPackage[]): number | null {
  const nowMs = Date.now();
  const spansMs = packages
    .flatMap(({ startsAt, endsAt }) => [startsAt, endsAt])
    .map((moment) => (moment ? Date.parse(moment) - nowMs : 0))
    .filter((spanMs) => spanMs > 0);
  return spansMs.length > 0 ? Math.min(...spansMs) : null;
}

export function findPackage(packages: StarPackage[], id: string): StarPackage {
  const found = packages.find((each) => each.id === id);
  if (!found) throw notFound('That package').with({ reason: 'no_package' });
  return found;
}

/** Refuses a package that is not on sale, or not on the terms that its buyer was shown. */
export function assertOffered(
  chosen: StarPackage,
  currency: string,
  shown: { expectedPriceCents?: number; expectedStars?: number; expectedCurrency?: string },
): void {
  assertCurrency(currency, shown.expectedCurrency);
  const { name, stars, priceCents } = chosen;
  if (!isOnSale(chosen)) throw conflict('not_on_sale', `${name} is not on sale right now.`);
  const { expectedPriceCents = priceCents, expectedStars = stars } = shown;
  if (expectedPriceCents === priceCents && expectedStars === stars) return;
  throw conflict(
    'price_changed',
    `The offer has changed: ${name} is now ${formatStars(stars)} for ${formatMoney(priceCents, currency)}.`,
  ).with({ reason: 'offer_changed', offerStars: stars, priceCents, currency });
}
