import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fakeCheckouts } from './fake-checkouts';

/** The public half of a new signing key, as Clerk's dashboard shows it and as its JWKS does. */
export function newClerkKey() {
  const { publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const pem = publicKey.export({ type: 'spki', format: 'pem' });
  return { pem, jwk: publicKey.export({ format: 'jwk' }) };
}

const firstClerkKey = newClerkKey();

function applyForm(endpoint, form) {
  const entries = [...form];
  const events = entries
    .filter(([name]) => name.startsWith('enabled_events['))
    .map(([, type]) => type);
  if (events.length > 0) endpoint.enabled_events = events;
  if (form.has('url')) endpoint.url = form.get('url');
  if (form.has('disabled'))
    endpoint.status = form.get('disabled') === 'true' ? 'disabled' : 'enabled';
  for (const [name, value] of entries) {
    const key = /^metadata\[(\w+)\]$/.exec(name)?.[1];
    if (key) endpoint.metadata[key] = value;
  }
  return endpoint;
}

/** Stripe's checkouts and webhook endpoints, and Clerk's domains and keys, behind their real SDKs. */
export async function fakeVendors(clerkOrigin) {
  const vendors = { endpoints: [], revoked: [], stripe: fakeCheckouts(), settlesIn: 'usd' };
  vendors.clerk = { domain: 'example.com', key: firstClerkKey, frontendApiStatus: 200 };

  function answerStripe(method, id, form) {
    const endpoint = vendors.endpoints.find((each) => each.id === id);
    const visible = ({ secret, ...rest }) => rest;
    if (method === 'GET')
      return { object: 'list', has_more: false, data: vendors.endpoints.map(visible) };
    if (method === 'DELETE')
      return visible(vendors.endpoints.splice(vendors.endpoints.indexOf(endpoint), 1)[0]);
    if (endpoint) return visible(applyForm(endpoint, form));
    const secret = `whsec_${randomUUID()}`;
    vendors.endpoints.push({
      id: `we_${randomUUID()}`,
      status: 'enabled',
      livemode: false,
      metadata: {},
      secret,
    });
    return applyForm(vendors.endpoints.at(-1), form);
  }

  const server = createServer(async (request, response) => {
    const [, , resource, id] = request.url.split('?')[0].split('/');
    const form = new URLSearchParams(await text(request));
    const reply = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const jwks = { keys: [vendors.clerk.key.jwk] };
    if (resource === 'jwks.json') return reply(vendors.clerk.frontendApiStatus, jwks);
    const key = request.headers.authorization.replace('Bearer ', '');

    if (vendors.revoked.includes(key)) {
      const error = {
        type: 'invalid_request_error',
        code: 'invalid_key',
        message: `Invalid key: ${key}`,
      };
      return reply(401, { error, errors: [error] });
    }
    if (
      [
        'checkout',
        'refunds',
        'disputes',
        'events',
        'transfers',
        'core',
        'balance_transactions',
      ].includes(resource)
    )
      return reply(...vendors.stripe.answer(request, form, key));
    if (resource === 'account')
      return reply(200, {
        object: 'account',
        default_currency: vendors.settlesIn,
        settings: { payouts: { schedule: { interval: vendors.payoutInterval } } },
      });
    if (resource === 'webhook_endpoints') return reply(200, answerStripe(request.method, id, form));
    if (resource === 'jwks') return reply(200, jwks);
    if (resource !== 'domains')
      return reply(404, { error: { message: `No ${request.url} here.` } });
    return reply(200, {
      total_count: 1,
      data: [{ object: 'domain', name: vendors.clerk.domain, frontend_api_url: clerkOrigin }],
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(vendors, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
