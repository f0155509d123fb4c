import { currencies } from '#shared/currencies';
import { LANGUAGES } from '#shared/languages';
import { zoneName } from '../../ui/show-dates';

const nameOf = (type: 'currency' | 'language', code: string): string =>
  new Intl.DisplayNames('en', { type }).of(code) ?? code;

export const currencyOptions = currencies.map((value) => ({
  value,
  label: `${value.toUpperCase()} – ${nameOf('currency', value)}`,
}));

export const languageOptions = LANGUAGES.map((value) => ({
  value: value as string,
  label: nameOf('language', value),
}));

export const deviceZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A browser lists one name for each zone, which may not be the one that was saved. */
export function zoneOptions(saved: string): { value: string; label: string }[] {
  const zones = new Set(['UTC', saved, deviceZone, ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].sort().map((value) => ({ value, label: zoneName(value) }));
}
