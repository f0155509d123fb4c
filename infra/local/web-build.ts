import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { InlineConfig } from 'vite';

export const inPackage = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

const STAND_IN = 'infra/local/clerk/react';
const STAMP = '.sources';

export async function viteConfig(realClerk: boolean, changes: InlineConfig): Promise<InlineConfig> {
  // Imported here because Vite's own loader writes a temporary file into node_modules.
  const { default: config } = await import('../../vite.config');
  const { mergeConfig } = await import('vite');
  const alias = realClerk ? {} : { '@clerk/react': inPackage(`${STAND_IN}/index.ts`) };
  return mergeConfig(config, {
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    ...changes,
  });
}

async function sourcesDigest(): Promise<string> {
  const files = ['vite.config.ts', 'package.json', 'package-lock.json'].map(inPackage);
  for (const folder of ['frontend', 'shared', STAND_IN].map(inPackage)) {
    const paths = await readdir(folder, { recursive: true });
    const built = paths.filter((path) => /\.\w+$/.test(path) && !/^e2e|\.test\.tsx?$/.test(path));
    files.push(...built.sort().map((path) => join(folder, path)));
  }
  const hash = createHash('sha256');
  for (const file of files.filter(existsSync)) hash.update(file).update(await readFile(file));
  return hash.digest('hex');
}

/** An installed package may be read-only or shared, so its build goes with the data. */
export function webDirFor(realClerk: boolean, dataDir = '.data'): string {
  const isInstalled = inPackage('').includes('node_modules');
  return join(isInstalled ? dataDir : inPackage('dist'), realClerk ? 'web' : 'web-local');
}

/** Builds the web app into `webDir`, unless that build is of the present sources. */
export async function buildWeb(webDir: string, realClerk: boolean): Promise<void> {
  const digest = await sourcesDigest();
  const stamp = join(webDir, STAMP);
  if (existsSync(stamp) && (await readFile(stamp, 'utf8')) === digest) return;

  console.log('Building the web app…');
  const { build } = await import('vite');
  // Under a test runner, React would otherwise be built for development.
  const mode = process.env.NODE_ENV;
  process.env.NODE_ENV = 'production';
  await build(await viteConfig(realClerk, { build: { outDir: webDir } }));
  if (mode) process.env.NODE_ENV = mode;
  await writeFile(stamp, digest);
}
