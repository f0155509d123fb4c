import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../../shared/languages';
import { PARTS, type Part } from './parts';

const MODULE = 'virtual:catalog-urls/';

/** Plain text stays a string, which is smaller than its tree. */
export function compile(message: string): string | MessageFormatElement[] {
  const tree = parse(message);
  const [first] = tree;
  return tree.length === 1 && first?.type === TYPE.literal ? first.value : tree;
}

function compiledCatalog(root: string, part: Part, language: string): string {
  const file = readFileSync(`${root}/language/catalogs/${language}.json`, 'utf8');
  const messages = Object.entries(JSON.parse(file) as Record<string, string>)
    .filter(([id]) => PARTS[part].some((prefix) => id.startsWith(prefix)))
    .map(([id, message]) => [id, compile(message)]);
  return JSON.stringify(Object.fromEntries(messages));
}

/**
 * Parses the catalogs at build time, so that no page carries the parser, and writes one file for
 * each part and language. `virtual:catalog-urls/<part>` lists their addresses.
 */
export function catalogs(): Plugin {
  let root: string;
  return {
    name: 'catalogs',
    config: () => ({
      resolve: {
        alias: [
          {
            find: /^@formatjs\/icu-messageformat-parser$/,
            replacement: '@formatjs/icu-messageformat-parser/no-parser.js',
          },
        ],
      },
    }),
    configResolved: (config) => void (root = config.root),
    resolveId: { filter: { id: /^virtual:catalog-urls\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:catalog-urls\// },
      handler(id) {
        const part = id.slice(id.indexOf(MODULE) + MODULE.length) as Part;
        const urls = LANGUAGES.map((language) => {
          if (this.environment.mode === 'dev') return [language, `/@catalogs/${part}/${language}`];
          const source = compiledCatalog(root, part, language);
          const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
          const fileName = `assets/${part}-${language}-${hash}.json`;
          this.emitFile({ type: 'asset', fileName, source });
          return [language, `/${fileName}`];
        });
        return `export default ${JSON.stringify(Object.fromEntries(urls))}`;
      },
    },
    configureServer({ middlewares }) {
      for (const part of Object.keys(PARTS) as Part[]) {
        for (const language of LANGUAGES) {
          middlewares.use(`/@catalogs/${part}/${language}`, (_request, response) => {
            response.end(compiledCatalog(root, part, language));
          });
        }
      }
    },
  };
}
