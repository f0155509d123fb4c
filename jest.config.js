/** These ship only as ES modules, which jest cannot require without a transform. */
const esmOnly = [
  '@middy',
  '@borewit',
  '@clack',
  'fast-(string-truncated-width|string-width|wrap-ansi)',
  // It loads file-type with import(), which the transform turns into require.
  '@jimp/core',
  '@formatjs',
  'intl-messageformat',
  '@tokenizer',
  'csv-parse/dist/esm',
  'csv-stringify/dist/esm',
  'file-type',
  'image-dimensions',
  'request-filtering-agent',
  'sisteransi',
  'strtok3',
  'token-types',
  'uint8array-extras',
  'is-network-error',
  'yocto-queue',
  'p-[a-z]+',
];

// The SDK warns once in every test file that its later releases will need Node 22.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
process.env.AWS_EC2_METADATA_DISABLED = 'true';
// The workers inherit it. The SDKs make much short-lived garbage, which then is collected less often.
process.env.NODE_OPTIONS ??= '--max-semi-space-size=64';

export default {
  roots: ['shared', 'functions', 'frontend', 'infra', 'test'],
  testMatch: ['**/*.test.ts?(x)'],
  testTimeout: 60_000,
  // Two cores get two workers: the tests mostly wait for each other's sockets.
  maxWorkers: process.env.CI ? 2 : '50%',
  testSequencer: './test/slowest-first.js',
  workerIdleMemoryLimit: '1500MB',
  transform: {
    '\\.(tsx?|m?js)$': [
      '@swc/jest',
      { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  // Its main entry cannot be required.
  moduleNameMapper: { '^file-type$': 'file-type/core' },
  // Looking a global up in jest's sandbox is slow, and resizing an image does so for each pixel.
  sandboxInjectedGlobals: ['Math'],
  transformIgnorePatterns: [`node_modules/(?!(${esmOnly.join('|')})/)`],
};
