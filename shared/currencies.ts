import { centsPerUnit } from './minor-units';

/**
 * The currencies on offer, by a round number near what a US dollar buys of each. It only sizes
 * defaults and limits: nothing is ever converted. Stripe charges in all of them
 * (https://docs.stripe.com/currencies). Its three-decimal ones are left out.
 */
const BY_SCALE: Record<number, string> = {
  1: 'usd eur gbp chf cad aud nzd sgd bmd bnd bsd fkp gip kyd pab shp',
  2: 'awg azn bam bbd bzd fjd gel top wst xcd xcg',
  5: 'aed brl ils myr pen pgk pln qar ron sar',
  10: 'bob bwp cny dkk gtq hkd mad mop nok sbd scr sek tjs ttd',
  20: 'czk hnl lsl mdl mvr mxn nad szl twd zar zmw',
  50: 'afn dop egp gmd mkd mur mzn nio php srd thb try uah uyu',
  100: 'all bdt cve dzd etb htg inr isk jmd jpy kes kgs npr rsd vuv xpf',
  200: 'djf gyd lkr lrd pkr yer',
  500: 'amd crc huf kmf kzt sos xaf xof',
  1_000: 'aoa ars clp krw ngn rwf',
  2_000: 'bif cdf mmk mwk tzs',
  5_000: 'cop khr mga mnt pyg ugx',
  10_000: 'gnf uzs',
  20_000: 'idr lak vnd',
};

const scales = new Map(
  Object.entries(BY_SCALE).flatMap(([scale, codes]) =>
    codes.split(' ').map((code) => [code, Number(scale)] as const),
  ),
);

export const currencies = [...scales.keys()].sort();

const THREE_DECIMAL = ['bhd', 'jod', 'kwd', 'omr', 'tnd'];

/** Why a show cannot run in a currency, if it cannot. */
export function currencyProblem(code: string): string | undefined {
  if (scales.has(code)) return undefined;
  if (!/^[a-z]{3}$/.test(code)) return 'The currency must be a three-letter code, such as eur.';
  return THREE_DECIMAL.includes(code)
    ? `${code.toUpperCase()} has three decimals. Only currencies with two or none are offered.`
    : `${code.toUpperCase()} is not one of the currencies on offer.`;
}

/** How many whole units are worth very roughly a US dollar. */
export function unitsPerDollar(currency: string): number {
  return scales.get(currency) ?? 1;
}

/** Stripe's published minimums. An account that settles in another currency has that one's. */
const MIN_CHARGE_CENTS: Record<string, number> = {
  aed: 200,
  aud: 50,
  brl: 50,
  cad: 50,
  chf: 50,
  czk: 1_500,
  dkk: 250,
  eur: 50,
  gbp: 30,
  hkd: 400,
  huf: 17_500,
  inr: 50,
  jpy: 50,
  mxn: 1_000,
  myr: 200,
  nok: 300,
  nzd: 50,
  pln: 200,
  ron: 200,
  sek: 300,
  sgd: 50,
  thb: 1_000,
  usd: 50,
};

/** Stripe counts these in hundredths, though it charges only whole units of them. */
export function stripeUnitsPerCent(currency: string): number {
  return currency === 'isk' || currency === 'ugx' ? 100 : 1;
}

/** Stripe takes amounts of eight digits with every payment method, and more in these. */
const STRIPE_DIGITS: Record<string, number> = { cop: 10, idr: 12, inr: 9 };
const MAX_CHARGE_DOLLARS = 10_000;
const MAX_FIXED_FEE_DOLLARS = 5;

/** The least and the most that one payment can be, and the most that its fee's fixed part can. */
export function chargeLimits(currency: string): {
  minCents: number;
  maxCents: number;
  maxFixedFeeCents: number;
} {
  const dollarCents = unitsPerDollar(currency) * centsPerUnit(currency);
  const stripeMax = 10 ** (STRIPE_DIGITS[currency] ?? 8) - 1;
  return {
    minCents: MIN_CHARGE_CENTS[currency] ?? dollarCents,
    maxCents: Math.min(
      MAX_CHARGE_DOLLARS * dollarCents,
      Math.floor(stripeMax / stripeUnitsPerCent(currency)),
    ),
    maxFixedFeeCents: MAX_FIXED_FEE_DOLLARS * dollarCents,
  };
}
