import { build, type Metafile, type Plugin } from 'esbuild';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { functionIds, functionSpecs } from './function-list';
import { projectRoot } from './project-root';

/** The bundled CommonJS packages call `require` for Node's own modules. */
const provideRequire =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

/** For code that tree shaking keeps though it never runs. A call to it would throw. */
function leaveOut(filter: RegExp): Plugin {
  const namespace = 'left-out';
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace }));
      bundler.onLoad({ filter, namespace }, () => ({ contents: 'module.exports = {};' }));
    },
  };
}

/** Lambda puts credentials in the environment, which the SDK tries before any of these. */
const withoutOtherCredentials = leaveOut(
  /^@(aws-sdk|smithy)\/credential-provider-(ini|sso|process|web-identity|http|imds|login)$/,
);

/** A route picks its access check at run time, so even a public one imports Clerk. */
const withoutClerk = leaveOut(/\/services\/clerk$/);

interface EntryPoint {
  in: string;
  out: string;
}

function entryPointOf(id: string): EntryPoint {
  return { in: join('functions', `${id}.ts`), out: `${id}/index` };
}

async function bundle(
  outDir: string,
  entryPoints: EntryPoint[],
  plugins: Plugin[],
): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: projectRoot,
    entryPoints,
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
    plugins: [withoutOtherCredentials, ...plugins],
    metafile: true,
    logLevel: 'warning',
  });
  return metafile;
}

function signsIn(id: string): boolean {
  return functionSpecs.some((spec) => spec.id === id && spec.abilities.includes('signs-in'));
}

/** Writes each function, with all that it imports, to `<outDir>/<id>/`. It starts at `index.mjs`. */
export async function bundleFunctions(outDir: string, ids = functionIds): Promise<Metafile> {
  await rm(outDir, { recursive: true, force: true });
  const [first, second] = await Promise.all([
    bundle(outDir, ids.filter(signsIn).map(entryPointOf), []),
    bundle(outDir, ids.filter((id) => !signsIn(id)).map(entryPointOf), [withoutClerk]),
  ]);
  return {
    inputs: { ...first.inputs, ...second.inputs },
    outputs: { ...first.outputs, ...second.outputs },
  };
}

/** Writes any other handler to `<outDir>/index.mjs` in the same way, to compare ours with. */
export async function bundleHandler(file: string, outDir: string): Promise<void> {
  await bundle(outDir, [{ in: file, out: 'index' }], []);
}
