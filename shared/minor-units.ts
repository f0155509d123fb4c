/** From https://docs.stripe.com/currencies. `Intl` disagrees on some, and changes with its data. */
const ZERO_DECIMAL = /bif|clp|djf|gnf|isk|jpy|kmf|krw|mga|pyg|rwf|ugx|vnd|vuv|xaf|xof|xpf/;

export function decimalsOf(currency: string): 0 | 2 {
  return ZERO_DECIMAL.test(currency) ? 0 : 2;
}

/** Every `…Cents` number counts minor units: 100 make a euro, and 1 makes a yen. */
export function centsPerUnit(currency: string): number {
  return 10 ** decimalsOf(currency);
}
