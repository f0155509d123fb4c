import { defineConfig } from '@playwright/test';
import { findBrowser } from './frontend/e2e/support/browser';

export default defineConfig({
  testDir: 'frontend/e2e',
  globalSetup: './frontend/e2e/support/global-setup.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Each worker has a host of its own, and every test starts by emptying it.
  workers: 2,
  forbidOnly: true,
  reporter: [['list'], ['json', { outputFile: '.cache/browser-report.json' }]],
  use: {
    actionTimeout: 20_000,
    locale: 'en-US',
    timezoneId: 'UTC',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // Pages under test load nothing from other hosts.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ],
    },
  },
});
