import { build, type Metafile } from 'esbuild';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { functionIds } from './function-list';
import { projectRoot } from './project-root';

/** The bundled CommonJS packages call `require` for Node's own modules. */
const provideRequire =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

/** Writes each function, with all that it imports, to `<outDir>/<id>/index.mjs`. */
export async function bundleFunctions(outDir: string, ids = functionIds): Promise<Metafile> {
  await rm(outDir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: projectRoot,
    entryPoints: ids.map((id) => ({ in: join('functions', `${id}.ts`), out: `${id}/index` })),
    outdir: outDir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    platform: 'node',
    format: 'esm',
    // Lambda runs Node 24, but tests and benchmarks load these same files on Node 20.
    target: 'node20',
    // The AWS SDK's ES modules can be tree-shaken; its CommonJS build cannot.
    mainFields: ['module', 'main'],
    minify: true,
    legalComments: 'none',
    banner: { js: provideRequire },
    metafile: true,
    logLevel: 'warning',
  });
  return metafile;
}
