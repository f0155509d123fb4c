import { proportion } from './money';
import { dueCents, isOwed, owedMillicents, plus, total, type Holding } from './owed';

// The server clears by these rules, and the app shows by them what it will clear.

export type Amount = Omit<Holding, 'premiumMillicents'>;
export type ShowHolding = Holding & { showId: string };

/** What a guest has not been paid for one show, and how much of that is disputed or unfunded. */
export type OpenShow = ShowHolding & { flagged: Amount };

export interface Picks {
  /** All shows, if absent. */
  showIds?: string[];
  includeFlagged: boolean;
}

function partOf<Show extends ShowHolding>(show: Show, amount: Amount): Show {
  const { premiumMillicents: premium, valueMillicents: value } = show;
  const premiumMillicents = value ? proportion(premium, amount.valueMillicents, value) : premium;
  return { ...show, ...amount, premiumMillicents };
}

/** Every place below zero is filled first. What is then left fills the others in order. */
function deal(amount: number, places: number[]): number[] {
  let left = places.reduce((sum, place) => sum - Math.min(place, 0), amount);
  const dealt = places.map((place) => {
    if (place < 0) return place;
    const taken = Math.min(place, Math.max(left, 0));
    left -= taken;
    return taken;
  });
  return dealt.map((each, index) => (index === dealt.length - 1 ? each + left : each));
}

const holdsAny = (show: Holding): boolean =>
  Boolean(show.stars || show.valueMillicents || show.premiumMillicents);

function spread<Show extends ShowHolding>(shows: Show[], amount: Amount): Show[] {
  const [stars = [], values = []] = (['stars', 'valueMillicents'] as const).map((name) =>
    deal(
      amount[name],
      shows.map((show) => show[name]),
    ),
  );
  return shows.map((show, at) =>
    partOf(show, { stars: stars[at] ?? 0, valueMillicents: values[at] ?? 0 }),
  );
}

/** Spreads an amount over shows that are given oldest first. Shows that get nothing are left out. */
export function oldestFirst<Show extends ShowHolding>(shows: Show[], amount: Amount): Show[] {
  return spread(shows, amount).filter(holdsAny);
}

/**
 * What clearing an amount takes from each of these shows. Where a refund has met mixed shares, the
 * stars can be worth less than nothing, or more than all that the guest is `owed`. Only what can be
 * paid is then cleared. The rest stays as premium, so no overpayment is forgiven and no money lost.
 *
 * Gifts that land after the admin looked carry no premium, so all of it goes with the amount that
 * they saw. Only a `fraction` of the stars takes a fraction of it.
 */
export function toClear<Show extends ShowHolding>(
  shows: Show[],
  amount: Amount,
  { owed, sharePercent }: { owed: Holding; sharePercent: number },
  { fraction = false } = {},
): Show[] {
  const worth = (holding: Holding): number => owedMillicents(holding, sharePercent);
  const parts = spread(shows, amount);
  const [part, whole] = [total(parts), total(shows)];
  const some = fraction ? part : { ...part, premiumMillicents: whole.premiumMillicents };
  const asked = amount.valueMillicents >= whole.valueMillicents ? whole : some;
  const premiumMillicents = Math.max(0, Math.min(worth(asked), worth(owed))) - worth(part);
  const last = parts.findLast(holdsAny) ?? parts.at(-1);
  return parts
    .map((show) => (show === last ? { ...show, ...plus(show, { premiumMillicents }) } : show))
    .filter(holdsAny);
}

/**
 * All that can be paid with these picks, by show. A show that was refunded after it was paid is
 * deducted whether or not it is picked, so no choice of shows pays more than is owed.
 */
export function payable<Show extends OpenShow>(shows: Show[], picks: Picks): Show[] {
  const heldBack = (show: Show, name: keyof Amount): number =>
    picks.includeFlagged ? 0 : show.flagged[name];
  const free = (show: Show, name: keyof Amount): number =>
    show[name] <= 0 ? show[name] : Math.max(0, show[name] - heldBack(show, name));
  const picked = shows
    .filter((show) => show.valueMillicents < 0 || (picks.showIds?.includes(show.showId) ?? true))
    .map((show) =>
      partOf(show, { stars: free(show, 'stars'), valueMillicents: free(show, 'valueMillicents') }),
    );
  // Flagged stars of a show that is already paid would be taken from the others.
  const most = (name: keyof Amount): number =>
    Math.min(
      total(picked)[name],
      shows.reduce((sum, show) => sum + show[name] - heldBack(show, name), 0),
    );
  return oldestFirst(picked, { stars: most('stars'), valueMillicents: most('valueMillicents') });
}

/** The value that clearing all of a holding takes. One below zero stays, unless money is due despite it. */
export function valueToClear(holding: Holding, sharePercent: number): number {
  const { valueMillicents } = holding;
  return dueCents(holding, sharePercent) > 0 ? valueMillicents : Math.max(0, valueMillicents);
}

/** What to ask for to pay all that these picks allow, and what it costs. */
export function pickedTerms(
  shows: OpenShow[],
  picks: Picks,
  sharePercent: number,
): { amount: Amount; amountCents: number; isEmpty: boolean } {
  const picked = payable(shows, picks);
  const whole = total(picked);
  const amount = { stars: whole.stars, valueMillicents: valueToClear(whole, sharePercent) };
  const cleared = total(toClear(picked, amount, { owed: total(shows), sharePercent }));
  const amountCents = dueCents(cleared, sharePercent);
  return { amount, amountCents, isEmpty: !isOwed(cleared, sharePercent) };
}
