import { localeChanges, type LocaleChanges } from '#shared/contracts/locale';
import { rulesSlot } from '../store/entities/settings';
import { read } from '../store/table';
import { changeLocale } from './change-locale';
import { isCurrencyLocked } from './currency-lock';

/** The host's variables. Shells already use `LANGUAGE` and `TZ` for the machine's own. */
const VARIABLES = { currency: 'CURRENCY', language: 'SHOW_LANGUAGE', timeZone: 'SHOW_TIME_ZONE' };
const FIELDS = Object.keys(VARIABLES) as (keyof LocaleChanges)[];

/** What the variables ask for, and a sentence for each that is wrong. */
export function readFirstLocale(variables: Record<string, string | undefined>): {
  wanted: LocaleChanges;
  problems: string[];
} {
  const typed = FIELDS.map((field) => [field, variables[VARIABLES[field]]?.trim()]);
  const { data = {}, error } = localeChanges.safeParse(
    Object.fromEntries(typed.filter(([, value]) => value)),
  );
  const problems = (error?.issues ?? []).map(
    ({ path, message }) => `${VARIABLES[path[0] as keyof LocaleChanges]}: ${message}`,
  );
  return { wanted: data, problems };
}

/**
 * Gives a show the locale that its host's variables ask for, unless one was chosen before, so that
 * no deploy undoes an admin's choice. Returns a sentence for each variable that had no effect.
 */
export async function applyFirstLocale(wanted: LocaleChanges): Promise<string[]> {
  const given = FIELDS.filter((field) => wanted[field]);
  if (given.length === 0) return [];
  const before = await read(rulesSlot());
  const isLocked = await isCurrencyLocked(before);
  const allowed = isLocked ? { ...wanted, currency: before.currency } : wanted;
  const after = before.localeChosen ? before : await changeLocale(allowed);

  return given
    .filter((field) => wanted[field] !== after[field])
    .map((field) => {
      const reason =
        field === 'currency' && isLocked
          ? 'orders or stars already exist in it'
          : "it was chosen earlier. Change it in the dashboard's Settings";
      return `${VARIABLES[field]} is ${wanted[field]}, but the show keeps ${after[field]}: ${reason}.`;
    });
}
