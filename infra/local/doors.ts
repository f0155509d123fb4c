import type { IncomingMessage, Server } from 'node:http';
import { answerAwsCall, dynamodbService, type Service } from './aws/json-protocol';
import { getParameter } from './aws/parameters';
import { SPEECH_PATH } from './aws/polly';
import { names } from './environment';
import { listener, readBody, refusal } from './http';
import { answerLocalRoute } from './local-routes';
import type { Parts } from './parts';

/** A name that some other site has pointed at 127.0.0.1 gets nothing: sign-in here is open. */
function addressOf({ headers, url }: IncomingMessage): URL | undefined {
  const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
  const address = `http://${headers.host}${url}`;
  return isLocal && URL.canParse(address) ? new URL(address) : undefined;
}

function localAddressOf(request: IncomingMessage): URL {
  const url = addressOf(request);
  if (url) return url;
  throw refusal(403, 'forbidden', 'The local host answers only as 127.0.0.1 or localhost.');
}

/** All that a browser reaches, on the app's port. */
export function openFrontDoor(server: Server, parts: Parts): void {
  const { keys, bucket, cdn, sockets } = parts;
  const standIns = {
    stripe: keys.stripe ? undefined : parts.stripe,
    clerk: keys.clerk ? undefined : parts.clerk,
  };
  server.on(
    'request',
    listener(async (request, response) => {
      const url = localAddressOf(request);
      // Checkout returns to 127.0.0.1, where a sign-in made on localhost would be missing.
      if (url.hostname === 'localhost' && request.headers['sec-fetch-dest'] === 'document') {
        return { status: 307, headers: { location: parts.url + request.url } };
      }
      if (url.pathname.startsWith('/__local/')) return answerLocalRoute(standIns, request, url);
      if (url.pathname.startsWith(`/${names.bucket}/`))
        return bucket.answer(request, response, url);
      return cdn.answer(request, response, url);
    }),
  );
  server.on('upgrade', (request, stream, head) => {
    const url = addressOf(request);
    if (url?.pathname === names.socketPath) sockets.upgrade(request, stream, head, url);
    // In development, Vite listens here too.
    else if (!request.headers['sec-websocket-protocol']?.startsWith('vite-')) stream.destroy();
  });
}

/** All that only functions reach, on a port of its own. */
export function openServiceDoor(server: Server, parts: Parts): void {
  const { secrets, bus, sockets, stripeApi, clerk } = parts;
  const services: Record<string, Service> = {
    ...dynamodbService(parts.database),
    AmazonSSM: (operation, input) =>
      operation === 'GetParameter' ? getParameter(secrets, input) : undefined,
    AWSEvents: (operation, input) => (operation === 'PutEvents' ? bus.putEvents(input) : undefined),
  };
  server.on(
    'request',
    listener(async (request) => {
      const url = localAddressOf(request);
      if (url.pathname === SPEECH_PATH) return parts.polly.answer(request);
      if (/^\/v[12]\//.test(url.pathname)) return stripeApi.answer(request, url);
      if (url.pathname.startsWith('/clerk/')) return clerk.answer(request, url);
      const connectionId = /^\/local\/@connections\/(.+)$/.exec(url.pathname)?.[1];
      if (!connectionId) return answerAwsCall(request, services);
      return sockets.manage(
        request.method,
        decodeURIComponent(connectionId),
        await readBody(request),
      );
    }),
  );
}
