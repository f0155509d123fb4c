import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { ReactNode } from 'react';

export type Fillings = Record<string, ReactNode | ((inside: ReactNode[]) => ReactNode)>;

/** Intl's formatters are slow to make, and the overlay writes every rolling total once a frame. */
const conventions = new Map<string, { numbers: Intl.NumberFormat; plurals: Intl.PluralRules }>();

export function conventionsOf(locale: string): NonNullable<ReturnType<typeof conventions.get>> {
  const made = conventions.get(locale) ?? {
    numbers: new Intl.NumberFormat(locale),
    plurals: new Intl.PluralRules(locale),
  };
  conventions.set(locale, made);
  return made;
}

/**
 * Puts values into a message that was parsed at build time. The catalogs use so little of ICU that
 * a full runtime would be a tenth of the tip page's own script. fill.test.ts holds this one to it.
 */
export function fill(
  message: MessageFormatElement[],
  values: Fillings,
  locale: string,
  count = 0,
): ReactNode[] {
  const { numbers, plurals } = conventionsOf(locale);
  return message.flatMap((part): ReactNode[] => {
    if (part.type === TYPE.literal) return [part.value];
    if (part.type === TYPE.pound) return [numbers.format(count)];
    if (!(part.value in values)) throw new Error(`No value was given for {${part.value}}.`);
    const value = values[part.value];
    if (typeof value === 'function') {
      return [value(part.type === TYPE.tag ? fill(part.children, values, locale, count) : [])];
    }
    if (part.type === TYPE.number) return [numbers.format(Number(value))];
    if (part.type !== TYPE.plural && part.type !== TYPE.select) return [value];

    const { options } = part;
    const branch =
      part.type === TYPE.plural
        ? (options[`=${Number(value)}`] ?? options[plurals.select(Number(value))])
        : options[value as string];
    const inside = (branch ?? options.other)?.value ?? [];
    return fill(inside, values, locale, part.type === TYPE.plural ? Number(value) : count);
  });
}
