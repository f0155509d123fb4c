import { createServer } from 'node:http';
import { createServer as createVite, createServerModuleRunner } from 'vite';
import { rewriteRequest } from './cdn/web-files';
import { handlerFile, sourceFunctions } from './functions';
import type { HostOptions } from './parts';
import { inPackage, viteConfig } from './web-build';

/** At the root, the modules of `frontend/api/` would be taken for calls to the API. */
const BASE = '/source';

/** Vite serves the pages, and runs the handlers afresh after any change to their source. */
export async function withHotReload({ keys }: HostOptions): Promise<Partial<HostOptions>> {
  const server = createServer();
  const vite = await createVite(
    await viteConfig(keys?.clerk !== undefined, {
      base: `${BASE}/`,
      server: { middlewareMode: true, hmr: { server } },
    }),
  );
  const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
  const sources = ['functions', 'shared'].map(inPackage);
  vite.watcher.add(sources).on('all', (_change, file) => {
    if (sources.some((folder) => file.startsWith(folder))) runner.clearCache();
  });

  return {
    server,
    functions: (environment) =>
      sourceFunctions(environment, (id) => runner.import(handlerFile(id))),
    web(request, response, url) {
      // React's refresh script is inline.
      response.removeHeader('content-security-policy');
      if (request.headers.accept?.includes('text/html'))
        request.url = BASE + rewriteRequest(url).uri;
      vite.middlewares(request, response);
    },
  };
}
