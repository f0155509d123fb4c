import compression from 'compression';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Bucket } from '../aws/bucket';
import type { HttpApi } from '../gateway/http-api';
import { readBody, type Reply } from '../http';
import { EdgeCache } from './edge-cache';
import { tipPageUrl, unlessFailedOver } from './tip-page';
import type { ServeWeb } from './web-files';

/** Lets one machine stand for many visitors. CloudFront has no such header. */
export const VIEWER_ADDRESS_HEADER = 'x-local-viewer-address';

const compress = compression() as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

interface Origins {
  api: HttpApi;
  bucket: Bucket;
  web: ServeWeb;
  originSecret: string;
  securityHeaders: Record<string, string>;
}

/** CloudFront's behaviours: the API, public images and the web app. */
export class Cdn {
  readonly cache = new EdgeCache();
  /** While true, every connection is cut, as if the network were down. */
  closed = false;

  constructor(private readonly origins: Origins) {}

  async answer(
    request: IncomingMessage,
    response: ServerResponse,
    url: URL,
  ): Promise<Reply | undefined> {
    if (this.closed) return void request.socket.destroy();
    const { bucket, web, securityHeaders } = this.origins;
    for (const [name, value] of Object.entries(securityHeaders)) response.setHeader(name, value);
    if (url.pathname.startsWith('/api/')) return this.askApi(request, url);
    if (url.pathname.startsWith('/media/images/')) return bucket.serve(request, response, url);
    const page = request.method === 'GET' ? await this.askForTipPage(url) : undefined;
    compress(request, response, () =>
      page
        ? response.writeHead(page.status, page.headers).end(page.body)
        : web(request, response, url),
    );
    return undefined;
  }

  private async askForTipPage(viewerUrl: URL): Promise<Reply | undefined> {
    const { api, originSecret } = this.origins;
    const url = tipPageUrl(viewerUrl);
    if (!url) return undefined;
    const headers = { 'x-origin-secret': originSecret };
    return unlessFailedOver(
      this.cache.get(url.pathname + url.search, () =>
        api.answer({ method: 'GET', url, headers, body: Buffer.alloc(0) }),
      ),
    );
  }

  private async askApi(request: IncomingMessage, url: URL): Promise<Reply> {
    const { api, originSecret } = this.origins;
    const { method = 'GET', socket } = request;
    const { [VIEWER_ADDRESS_HEADER]: claimed, ...viewerHeaders } = request.headers;
    const address = claimed ?? socket.remoteAddress;
    const forwardedFor = [viewerHeaders['x-forwarded-for'] ?? [], address].flat();
    const added = {
      'x-origin-secret': originSecret,
      'cloudfront-viewer-address': `${address}:${socket.remotePort}`,
      'x-forwarded-for': forwardedFor.join(', '),
    };

    if (api.match(method, url)?.route.cacheSeconds) {
      // Everybody shares this reply, so no cookie, token or query of one viewer may shape it.
      const shared = { method, url: new URL(url.pathname, url), body: Buffer.alloc(0) };
      const org = viewerHeaders['x-organization-id'];
      const headers = { ...added, ...(org && { 'x-organization-id': String(org) }) };
      return this.cache.get(`${url.pathname} ${org}`, () => api.answer({ ...shared, headers }));
    }
    const headers = { ...(viewerHeaders as Record<string, string>), ...added };
    return api.answer({ method, url, headers, body: await readBody(request) });
  }
}
