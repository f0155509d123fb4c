import { build, type Metafile, type Plugin } from 'esbuild';
import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { functionIds, functionSpecs } from './function-list';
import { projectRoot } from './project-root';

/** The bundled CommonJS packages call `require` for Node's own modules. */
const provideRequire =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

/** For code that tree shaking keeps though it never runs. A call to it would throw. */
function leaveOut(filter: RegExp, importers = /./): Plugin {
  const namespace = 'left-out';
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path, importer }) =>
        importers.test(importer) ? { path, namespace } : undefined,
      );
      bundler.onLoad({ filter, namespace }, () => ({ contents: 'module.exports = {};' }));
    },
  };
}

/** Lambda puts credentials in the environment, which the SDK tries before any of these. */
const withoutOtherCredentials = leaveOut(
  /^@(aws-sdk|smithy)\/credential-provider-(ini|sso|process|web-identity|http|imds|login)$/,
);

/** middy loads Node's web streams for streamed replies, which no function sends. */
const withoutStreamedReplies = leaveOut(/^node:stream\/web$/, /@middy/);

/** A route picks its access check at run time, so even a public one imports Clerk. */
const withoutClerk = leaveOut(/\/services\/clerk$/);

const CLERK_API = 'clerk-api';

/** Code in the handler's own file is compiled at every cold start, whether it runs or not. */
const withClerkApiApart: Plugin = {
  name: CLERK_API,
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^\\./${CLERK_API}$`) }, ({ path }) => ({
      path: `${path}.mjs`,
      external: true,
    }));
  },
};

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
    plugins: [withoutOtherCredentials, withoutStreamedReplies, ...plugins],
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
  const signingIn = ids.filter(signsIn);
  const [first, second] = await Promise.all([
    bundle(outDir, signingIn.map(entryPointOf), [withClerkApiApart]),
    bundle(outDir, ids.filter((id) => !signsIn(id)).map(entryPointOf), [withoutClerk]),
    bundle(outDir, [{ in: `functions/services/${CLERK_API}.ts`, out: CLERK_API }], []),
  ]);
  const file = `${CLERK_API}.mjs`;
  for (const id of signingIn) await copyFile(join(outDir, file), join(outDir, id, file));
  return {
    inputs: { ...first.inputs, ...second.inputs },
    outputs: { ...first.outputs, ...second.outputs },
  };
}

/** Writes any other handler to `<outDir>/index.mjs` in the same way, to compare ours with. */
export async function bundleHandler(file: string, outDir: string): Promise<void> {
  await bundle(outDir, [{ in: file, out: 'index' }], []);
}
