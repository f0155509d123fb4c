import type { IncomingMessage, ServerResponse } from 'node:http';
import { runInNewContext } from 'node:vm';
import sirv from 'sirv';
import { rewritePathSource } from '../../aws/edge/rewrite-path';

export type ServeWeb = (request: IncomingMessage, response: ServerResponse, url: URL) => void;

interface EdgeRequest {
  uri: string;
  /** The values are percent-encoded. */
  querystring: Record<string, { value: string } | undefined>;
}

const edgeFunction = runInNewContext(`${rewritePathSource}; handler`) as (event: {
  request: EdgeRequest;
}) => EdgeRequest;

/** What CloudFront would fetch, decided by the very function that is deployed there. */
export function rewriteRequest({ pathname, searchParams }: URL): EdgeRequest {
  const querystring = Object.fromEntries(
    [...searchParams].map(([key, value]) => [key, { value: encodeURIComponent(value) }]),
  );
  return edgeFunction({ request: { uri: pathname, querystring } });
}

/** Serves a built web app. Without one, every page says how to build it. */
export function webFiles(webDir: string | undefined): ServeWeb {
  // `dev` looks at the disk on each request, so a rebuild needs no restart.
  const files = webDir && sirv(webDir, { dev: true, etag: true, extensions: [] });
  return (request, response, url) => {
    const missing = (): void => {
      response.writeHead(404, { 'content-type': 'text/plain', 'cache-control': 'no-store' });
      response.end(files ? 'Not found' : 'This host was started without the web app.');
    };
    if (!files || (request.method !== 'GET' && request.method !== 'HEAD')) return missing();
    request.url = rewriteRequest(url).uri;
    const isHashed = request.url.startsWith('/assets/');
    response.setHeader(
      'cache-control',
      isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    files(request, response, missing);
  };
}
