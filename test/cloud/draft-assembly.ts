import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { routes as declaredRoutes } from '#shared/contracts/index';
import { triggers } from '#shared/contracts/triggers';
import { createApp } from '../../infra/aws/create-app';
import { routeId, triggerId } from '../../infra/aws/function-list';
import { readAssembly } from './assembly';

export const plainStage = {
  name: 'prod',
  region: 'us-east-1',
  ownerEmail: 'owner@example.com',
  stripeMode: 'test',
  clerkPublishableKey: `pk_test_${btoa('clerk.example.com$')}`,
  firewall: false,
};

/** The smallest set of routes that the CDN can be built on. */
export const fewRoutes = declaredRoutes.filter((route) => route.area === 'shows');

/** Synthesizes the real stacks, validation included, around empty bundles: these take no time. */
export function draftAssembly(settings = {}, routes = declaredRoutes) {
  const dir = mkdtempSync(join(tmpdir(), 'ovation-draft-'));
  const ids = [...routes.map(routeId), ...triggers.map(triggerId)];
  for (const file of [
    ...ids.map((id) => `${id}/index.mjs`),
    'web/index.html',
    'web/assets/app.js',
  ]) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), '');
  }
  const build = { bundlesDir: dir, webDir: join(dir, 'web'), outDir: join(dir, 'out') };
  try {
    createApp({ ...plainStage, ...settings }, build, routes).synth();
    return readAssembly(build.outDir);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
