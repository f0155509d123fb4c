import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { existsSync, readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', 'frontend/e2e/**', 'test/**'];

/** Forbids, in the source under `files`, the imports that match any of the expressions. */
function forbid(files, message, ...expressions) {
  const patterns = expressions.map((regex) => ({ regex, message }));
  return { files, ignores: tests, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const folders = (...names) => `^(\\.\\./)+(${names.join('|')})(/|$)`;
const hosts = folders('frontend', 'infra', 'test');
const server = [folders('functions', 'infra', 'test'), '^#functions/'];
const ledgerWrites = '/store/balance-writes$';
const featuresDir = new URL('frontend/features', import.meta.url);
const features = existsSync(featuresDir) ? readdirSync(featuresDir) : [];

export default ts.config(
  { ignores: ['dist', 'cdk.out', '.data', '.cache', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.jest } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['frontend/**'], ignores: tests, ...reactHooks.configs.flat.recommended },

  forbid(['shared/**'], 'shared/ imports only zod.', '^(?!zod$|\\.)', hosts, ...server),
  forbid(
    ['functions/**'],
    'Functions know no host and no handler, and only ledger/ changes a balance.',
    hosts,
    folders('routes', 'triggers'),
    ledgerWrites,
  ),
  forbid(
    ['functions/ledger/**', 'functions/fold/**'],
    'The ledger knows no host and no handler.',
    hosts,
    folders('routes', 'triggers'),
  ),
  forbid(
    ['functions/store/**', 'functions/services/**'],
    'Storage and services stand below the rules.',
    hosts,
    folders('routes', 'triggers', 'ledger', 'air', 'show', 'people', 'payments', 'reports'),
  ),
  forbid(['frontend/**'], 'The app knows the server only by its contracts.', ...server),
  forbid(
    ['frontend/ui/**', 'frontend/api/**'],
    'Imports run app → features → overlay → ui and api.',
    ...server,
    folders('app', 'features', 'overlay'),
  ),
  forbid(
    ['frontend/overlay/**'],
    'The overlay stays small: no Clerk, no Chakra, no screens.',
    ...server,
    folders('app', 'features', 'ui'),
    '^@(clerk|chakra-ui)/',
  ),
  features.map((feature) =>
    forbid(
      [`frontend/features/${feature}/**`],
      'A feature imports neither the app nor another feature.',
      ...server,
      folders(
        'app',
        'features',
        ...features.filter((other) => other !== feature && other !== 'overlay'),
      ),
    ),
  ),
  forbid(['infra/aws/**'], 'Nothing local is deployed.', folders('local', 'bench', 'test')),
);
