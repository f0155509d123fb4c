/** These ship only as ES modules, which jest cannot require without a transform. */
const esmOnly = [
  '@middy',
  '@borewit',
  '@tokenizer',
  'csv-parse/dist/esm',
  'file-type',
  'strtok3',
  'token-types',
  'uint8array-extras',
  'is-network-error',
  'p-[a-z]+',
];

export default {
  roots: ['shared', 'functions', 'frontend', 'infra', 'test'],
  testMatch: ['**/*.test.ts?(x)'],
  testTimeout: 60_000,
  // Two cores get two workers: the tests mostly wait for each other's sockets.
  maxWorkers: process.env.CI ? 2 : '50%',
  workerIdleMemoryLimit: '1500MB',
  transform: {
    '\\.(tsx?|m?js)$': [
      '@swc/jest',
      { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  transformIgnorePatterns: [`node_modules/(?!(${esmOnly.join('|')})/)`],
};
