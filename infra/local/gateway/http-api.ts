import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { randomUUID } from 'node:crypto';
import type { HostedRoute, Invoke } from '../functions';
import { json, type Reply } from '../http';

const TIMEOUT_SECONDS = 30;
const MAX_HEAD_BYTES = 10_240;
const MAX_LAMBDA_PAYLOAD_BYTES = 6 * 1024 * 1024;
const TEXT_TYPE = /^(text\/|application\/(json|xml|javascript))/i;

export interface GatewayRequest {
  method: string;
  url: URL;
  /** Names in lower case, and repeated values joined by commas. */
  headers: Record<string, string>;
  body: Buffer;
}

interface Match {
  route: HostedRoute;
  path: string;
  parameters: Record<string, string>;
}

function decodePath(url: URL): string | undefined {
  try {
    return decodeURIComponent(url.pathname);
  } catch {
    return undefined;
  }
}

export function queryOf(url: URL): Record<string, string> | undefined {
  const { searchParams } = url;
  const pairs = [...searchParams.keys()].map((name) => [name, searchParams.getAll(name).join(',')]);
  return pairs.length ? Object.fromEntries(pairs) : undefined;
}

function eventOf(request: GatewayRequest, match: Match): APIGatewayProxyEventV2 {
  const { method, url, body } = request;
  const { cookie, ...headers } = request.headers;
  const routeKey = `${match.route.method} ${match.route.path}`;
  const isBase64Encoded = body.length > 0 && !TEXT_TYPE.test(headers['content-type'] ?? '');
  const now = new Date();
  return {
    version: '2.0',
    routeKey,
    rawPath: match.path.split('?')[0] ?? '',
    rawQueryString: url.search.slice(1),
    cookies: cookie?.split(/;\s*/),
    headers,
    queryStringParameters: queryOf(url),
    pathParameters: Object.keys(match.parameters).length ? match.parameters : undefined,
    body: body.length ? body.toString(isBase64Encoded ? 'base64' : 'utf8') : undefined,
    isBase64Encoded,
    requestContext: {
      accountId: '000000000000',
      apiId: 'local',
      domainName: url.host,
      domainPrefix: 'local',
      http: {
        method,
        path: match.path,
        protocol: 'HTTP/1.1',
        sourceIp: '127.0.0.1',
        userAgent: headers['user-agent'] ?? '',
      },
      requestId: randomUUID(),
      routeKey,
      stage: '$default',
      time: now.toUTCString().replace(/^\w+, (\d+) (\w+) (\d+) (\S+) GMT$/, '$1/$2/$3:$4 +0000'),
      timeEpoch: now.getTime(),
    },
  };
}

function replyOf(result: APIGatewayProxyStructuredResultV2 | undefined): Reply {
  if (!result?.statusCode) return json(200, result ?? null);
  const body = Buffer.from(result.body ?? '', result.isBase64Encoded ? 'base64' : 'utf8');
  if (body.length > MAX_LAMBDA_PAYLOAD_BYTES) throw new Error('The reply is over 6 MB.');
  const headers: Reply['headers'] = {};
  for (const [name, value] of Object.entries(result.headers ?? {})) {
    headers[name.toLowerCase()] = String(value);
  }
  if (result.cookies?.length) headers['set-cookie'] = result.cookies;
  return { status: result.statusCode, headers, body };
}

/** API Gateway's HTTP API, with payload version 2. */
export class HttpApi {
  private readonly matchers: { route: HostedRoute; expression: RegExp }[];

  constructor(
    routes: HostedRoute[],
    private readonly invoke: Invoke,
  ) {
    // A literal segment wins over a parameter, and `{` sorts after every letter.
    this.matchers = routes
      .toSorted((a, b) => (a.path < b.path ? -1 : 1))
      .map((route) => {
        const source = route.path
          .replace(/{(\w+)}/g, '(?<$1>[^/]+)')
          .replace(/{(\w+)\+}/, '(?<$1>.+)');
        return { route, expression: new RegExp(`^${source}$`) };
      });
  }

  /** The path is decoded before it is matched, as on AWS, so `%2F` separates segments too. */
  match(method: string, url: URL): Match | undefined {
    const path = decodePath(url) ?? '';
    for (const { route, expression } of this.matchers) {
      const found = route.method === method && expression.exec(path);
      if (found) return { route, path, parameters: { ...found.groups } };
    }
    return undefined;
  }

  async answer(request: GatewayRequest): Promise<Reply> {
    const { method, url, headers } = request;
    const head = `${method} ${url.pathname}${url.search}${Object.entries(headers).join('')}`;
    if (head.length > MAX_HEAD_BYTES) {
      return json(431, { message: 'Request Header Fields Too Large' });
    }
    if (decodePath(url) === undefined) return json(400, { message: 'Bad Request' });
    const match = this.match(method, url);
    if (!match) return json(404, { message: 'Not Found' });

    const event = eventOf(request, match);
    if (Buffer.byteLength(event.body ?? '') > MAX_LAMBDA_PAYLOAD_BYTES) {
      return json(413, { message: 'Request Entity Too Large' });
    }
    const id = `routes/${match.route.area}/${match.route.name}`;
    try {
      return replyOf((await this.invoke(id, event, TIMEOUT_SECONDS)) as object | undefined);
    } catch (error) {
      console.error(`${id} failed:`, error);
      return json(500, { message: 'Internal Server Error' });
    }
  }
}
