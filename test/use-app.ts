import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import type { HostOptions } from '../infra/local/host';
import { App } from './app';

export type { App } from './app';

/**
 * One host for a jest file, emptied before each test unless `keepData` is set. Call it once, at
 * the top: the functions' SDK clients keep the first host's addresses.
 */
export function useApp({
  keepData,
  ...options
}: Partial<HostOptions> & { keepData?: true } = {}): App {
  const app = new App();
  beforeAll(() => app.start(options));
  if (!keepData) beforeEach(() => app.reset());
  afterAll(() => app.stop());
  return app;
}
