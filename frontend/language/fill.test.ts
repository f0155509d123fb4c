import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { readFileSync } from 'node:fs';
import { LANGUAGES } from '#shared/languages';
import { fill } from './fill';

type Sample = [string, string | number | ((inside: unknown[]) => string)];

function samplesFor(message: MessageFormatElement[], count: number): Sample[] {
  return message.flatMap((part): Sample[] => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    if (part.type === TYPE.tag) {
      return [
        [part.value, (inside) => `[${inside.join('')}]`],
        ...samplesFor(part.children, count),
      ];
    }
    const branches = 'options' in part ? Object.entries(part.options) : [];
    const value = part.type === TYPE.select ? branches[count % branches.length][0] : count;
    return [...branches.flatMap(([, each]) => samplesFor(each.value, count)), [part.value, value]];
  });
}

test.each(LANGUAGES)('every message in %s reads as a full ICU runtime words it', (language) => {
  const catalog = readFileSync(`frontend/language/catalogs/${language}.json`, 'utf8');
  for (const text of Object.values<string>(JSON.parse(catalog))) {
    const message = parse(text);
    const reference = new IntlMessageFormat(text, language);
    for (const count of [0, 1, 2, 12_345, 1_000_000]) {
      const values = Object.fromEntries(samplesFor(message, count));
      expect(fill(message, values, language).join('')).toBe(reference.format(values));
    }
  }
});

test('a missing value is an error, and never a gap in the sentence', () => {
  expect(() => fill(parse('At least {min}'), {}, 'en')).toThrow('{min}');
});
