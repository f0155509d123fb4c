import { readFileSync } from 'node:fs';
import { openApi } from './openapi';
import { reference } from './reference';

const MARK = '<!-- `npm run docs` writes what follows from the contracts. -->';

/** What each derived file should hold, by its path from the project's root. */
export function apiDocuments(): Record<string, string> {
  const [introduction] = readFileSync('docs/api.md', 'utf8').split(MARK);
  return {
    'docs/api.md': `${introduction}${MARK}\n\n${reference()}\n`,
    'docs/openapi.json': `${JSON.stringify(openApi(), null, 1)}\n`,
  };
}
