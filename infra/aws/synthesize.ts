import type { CloudAssembly } from 'aws-cdk-lib/cx-api';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import viteConfig from '../../vite.config';
import { bundleFunctions } from './bundle-functions';
import { createApp } from './create-app';
import type { Stage } from './stage';

async function buildWeb(outDir: string): Promise<void> {
  // Vite would follow an inherited NODE_ENV, and ship React's development build.
  process.env.NODE_ENV = 'production';
  await build({
    ...viteConfig,
    configFile: false,
    logLevel: 'warn',
    build: { ...viteConfig.build, outDir },
  });
}

/** CDK never removes what an earlier synthesis wrote. */
async function removeEarlierOutput(outDir: string): Promise<void> {
  await mkdir(outDir, { recursive: true });
  const earlier = (await readdir(outDir)).filter((name) => /^(asset\.|ovation-)/.test(name));
  await Promise.all(earlier.map((name) => rm(join(outDir, name), { recursive: true })));
}

/** Builds the functions and the web app, and writes the stage's cloud assembly. Works offline. */
export async function synthesize(stage: Stage, outDir: string): Promise<CloudAssembly> {
  const workDir = await mkdtemp(join(tmpdir(), 'ovation-build-'));
  const bundlesDir = join(workDir, 'functions');
  const webDir = join(workDir, 'web');
  try {
    await Promise.all([bundleFunctions(bundlesDir), buildWeb(webDir), removeEarlierOutput(outDir)]);
    return createApp(stage, { bundlesDir, webDir, outDir }).synth();
  } finally {
    await rm(workDir, { recursive: true, force: true });
  }
}
