import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '#shared/languages';

const CATALOGS = 'frontend/language/catalogs';
/** Every message is given these, and a translation may use whichever its grammar needs. */
const STAR_WORDS = ['star', 'stars', 'Star', 'Stars'];

const textOf = (language: string) => readFileSync(`${CATALOGS}/${language}.json`, 'utf8');
const catalogOf = (language: string): Record<string, string> => JSON.parse(textOf(language));
const english = catalogOf('en');

function sourceIn(folder: string): string {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|^e2e/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('\n');
}

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...namesIn(element.children)];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => namesIn(value))];
  });
}

function placeholdersOf(catalog: Record<string, string>): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(catalog).map(([id, message]) => {
      const names = namesIn(parse(message)).filter((name) => !STAR_WORDS.includes(name));
      return [id, [...new Set(names)].sort()];
    }),
  );
}

test('each language has a catalog, and each catalog a language', () => {
  expect(readdirSync(CATALOGS).sort()).toEqual(LANGUAGES.map((each) => `${each}.json`).sort());
});

test.each(LANGUAGES)('%s has every message once, with the placeholders of the English', (each) => {
  const catalog = catalogOf(each);
  expect(placeholdersOf(catalog)).toEqual(placeholdersOf(english));
  expect(textOf(each).match(/^ {2}"[^"]+": "[^"]/gm)).toHaveLength(Object.keys(catalog).length);
});

test('every message is used', () => {
  const pages = sourceIn('frontend');
  const refusers = pages + sourceIn('functions') + sourceIn('shared');
  const isUsed = (id: string) =>
    pages.includes(`'${id}'`) ||
    pages.includes(`"${id}"`) ||
    (id.startsWith('refusal.') && refusers.includes(`'${id.slice('refusal.'.length)}'`));
  expect(Object.keys(english).filter((id) => !isUsed(id))).toEqual([]);
});
