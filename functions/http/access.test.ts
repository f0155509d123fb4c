import { routes } from '#shared/contracts/index';
import { useApp } from '../../test/use-app';

const app = useApp({ keepData: true });

/** The least role for each call, written out apart from the contracts. */
const accessTable = {
  visitor: `
    GET /api/theme
    GET /api/content
    GET /api/organizations/current
    GET /api/organizations/public
    GET /api/public/config
    GET /api/public/pages/donate.html
    GET /api/public/policies
    GET /api/public/show
    GET /api/public/text/{topic}
    GET /api/public/orders/{id}
    POST /api/public/donations
    GET /api/settings/donation-overlay
    GET /api/settings/donations
    GET /api/settings/locale
    GET /api/stars/packages`,
  viewer: `
    GET /api/users/me
    PUT /api/users/me/name
    GET /api/users/me/data
    PUT /api/users/me/erasure
    GET /api/users/me/transactions
    POST /api/stars/send
    POST /api/stars/checkout
    POST /api/stars/donations
    GET /api/stars/orders/{id}
    GET /api/guests
    GET /api/guest-history/with-stats
    GET /api/guest-history/{id}/history
    GET /api/videos/active
    GET /api/videos/{id}/file
    GET /api/notification-sounds
    GET /api/notification-sounds/file
    GET /api/overlay/state`,
  moderator: `
    GET /api/monitor/status
    POST /api/monitor/toggle-monitor-mode
    POST /api/filters
    GET /api/settings/moderation
    PUT /api/monitor/pin
    DELETE /api/monitor/pin
    GET /api/monitor/pending
    POST /api/monitor/approve/{id}
    POST /api/monitor/reject/{id}
    POST /api/monitor/approve-all
    GET /api/monitor/air
    POST /api/monitor/air/{action}
    POST /api/monitor/replay
    POST /api/monitor/test-alert
    POST /api/monitor/rehearsal
    GET /api/monitor/contests
    POST /api/monitor/rounds
    POST /api/monitor/rounds/{id}/{action}
    POST /api/monitor/polls
    POST /api/monitor/polls/{id}/{action}
    POST /api/monitor/milestones/rehearsal
    PUT /api/monitor/test-audience
    GET /api/monitor/bans
    POST /api/monitor/bans
    DELETE /api/monitor/bans/{id}
    GET /api/monitor/messages
    PUT /api/monitor/messages/{id}`,
  finance: `
    GET /api/admin/shows
    GET /api/admin/shows/{id}/report
    GET /api/admin/shows/{id}/report/export
    GET /api/admin/payouts
    GET /api/admin/payouts/plan
    GET /api/admin/guests/{id}/statements
    GET /api/admin/orders/{id}
    GET /api/admin/books
    GET /api/admin/books/guests
    POST /api/admin/books/jobs
    GET /api/stars/admin/transactions
    GET /api/stars/admin/transactions/export
    POST /api/stars/admin/transactions/export
    GET /api/admin/audit
    GET /api/admin/jobs/{id}`,
  admin: `
    POST /api/theme
    POST /api/content
    PUT /api/organizations/current
    PUT /api/admin/policies
    GET /api/admin/set-up
    PATCH /api/admin/set-up
    POST /api/admin/set-up/leave-demo
    PUT /api/settings/donation-overlay
    PUT /api/settings/donations
    PUT /api/settings/locale
    PUT /api/settings/card-fee
    GET /api/admin/pricing
    POST /api/admin/pricing
    GET /api/filters
    PUT /api/settings/moderation
    DELETE /api/filters/{word}
    GET /api/admin/users
    GET /api/admin/users/{id}/transactions
    PUT /api/admin/users/{id}/role
    POST /api/admin/users/{id}/adjust-stars
    POST /api/admin/users/{id}/take-back
    GET /api/admin/erasures
    GET /api/admin/deleted-guests
    POST /api/admin/orders/search
    DELETE /api/admin/users/{id}/erasure
    POST /api/admin/users/{id}/erase
    POST /api/admin/orders/{id}/erase
    POST /api/admin/outside-tips/{id}/erase
    POST /api/admin/guests/{id}/erase
    GET /api/admin/activity
    POST /api/admin/books/rebuild
    GET /api/admin/packages
    PUT /api/admin/packages/order
    POST /api/stars/packages
    PUT /api/stars/packages/{id}
    DELETE /api/stars/packages/{id}
    POST /api/admin/orders/{id}/refund
    POST /api/guests
    POST /api/guests/import
    PUT /api/guests/{id}
    DELETE /api/guests/{id}
    PUT /api/guests/{id}/hosting
    POST /api/guests/{id}/clear-stars
    POST /api/guests/{id}/clear-accumulated-stars
    PATCH /api/guest-history/{id}/profile
    POST /api/guest-history/appearances
    POST /api/shows/end
    GET /api/shows/loose-ends
    GET /api/admin/drafts
    PATCH /api/admin/drafts/{id}
    DELETE /api/admin/drafts/{id}
    POST /api/admin/shows
    PATCH /api/admin/shows/{id}
    POST /api/admin/shows/{id}/start
    GET /api/admin/shows/{id}/plan
    PUT /api/admin/shows/{id}/plan/{itemId}
    DELETE /api/admin/shows/{id}/plan/{itemId}
    POST /api/admin/payouts
    PUT /api/admin/payouts/connect
    POST /api/admin/transfers
    GET /api/admin/guests/{id}/account
    PUT /api/admin/guests/{id}/account
    DELETE /api/admin/guests/{id}/account
    POST /api/admin/guests/{id}/link
    DELETE /api/admin/guests/{id}/link
    POST /api/uploads
    POST /api/images
    POST /api/videos
    DELETE /api/videos/{id}
    POST /api/notification-sounds
    DELETE /api/notification-sounds
    GET /api/admin/overlay
    POST /api/admin/overlay/key
    PUT /api/admin/overlay/layout
    PUT /api/admin/overlay/design
    PUT /api/admin/overlay/font
    GET /api/admin/sounds
    PUT /api/admin/sounds
    POST /api/admin/sounds/sample
    PUT /api/admin/tiers/{minStars}/media
    GET /api/admin/overlay/scenes
    POST /api/admin/overlay/scenes
    PATCH /api/admin/overlay/scenes/{id}
    DELETE /api/admin/overlay/scenes/{id}
    PUT /api/admin/overlay/scenes/{id}/stills/{shape}
    POST /api/monitor/bans/{id}/widen
    GET /api/admin/webhooks
    POST /api/admin/webhooks
    PATCH /api/admin/webhooks/{id}
    DELETE /api/admin/webhooks/{id}
    POST /api/admin/webhooks/{id}/test
    GET /api/admin/outside-tips
    POST /api/admin/outside-tips
    POST /api/admin/outside-tips/{id}/void
    PUT /api/admin/outside-tips/key
    GET /api/admin/control-key
    POST /api/admin/control-key
    DELETE /api/admin/control-key`,
  // No sign-in opens these: each takes a key or a signature.
  nobody: `
    GET /api/overlay/alerts
    GET /api/overlay/alerts/{seq}/speech
    GET /api/overlay/files/{id}
    GET /api/overlay/credits
    POST /api/overlay/sources/{source}
    PUT /api/overlay/sources/{source}
    POST /api/control/{action}
    POST /api/outside-tips
    POST /api/control/contests/{kind}/{action}
    GET /api/guest/earnings
    GET /api/guest/account
    POST /api/guest/account
    POST /api/webhooks/stripe`,
};

const opensWithKey = {
  overlay: [
    'GET /api/videos/{id}/file',
    'GET /api/notification-sounds/file',
    'GET /api/overlay/state',
    'GET /api/overlay/alerts',
    'GET /api/overlay/alerts/{seq}/speech',
    'GET /api/overlay/files/{id}',
    'GET /api/overlay/credits',
    'POST /api/overlay/sources/{source}',
    'PUT /api/overlay/sources/{source}',
  ],
  control: ['POST /api/control/{action}', 'POST /api/control/contests/{kind}/{action}'],
  tips: ['POST /api/outside-tips'],
  guest: ['GET /api/guest/earnings', 'GET /api/guest/account', 'POST /api/guest/account'],
};

/** The parts of the table that each caller may use. */
const admittedTo = {
  visitor: ['visitor'],
  viewer: ['visitor', 'viewer'],
  moderator: ['visitor', 'viewer', 'moderator'],
  finance: ['visitor', 'viewer', 'finance'],
  admin: ['visitor', 'viewer', 'moderator', 'finance', 'admin'],
  owner: ['visitor', 'viewer', 'moderator', 'finance', 'admin', 'owner'],
};
const leastRole = new Map(
  Object.entries(accessTable).flatMap(([role, calls]) =>
    calls
      .trim()
      .split(/\n\s*/)
      .map((call) => [call, role]),
  ),
);
const calls = routes.map(({ method, path }) => `${method} ${path}`);

async function verdict(caller, call, query = {}) {
  const params = {
    id: 'none',
    word: 'none',
    topic: 'link',
    itemId: 'none',
    kind: 'round',
    action: 'resume',
    source: 'main',
    seq: '1',
    minStars: '1',
    shape: 'landscape',
  };
  const { status, body } = await caller.attempt(call, { params, query });
  if (status >= 500) return 'failed';
  return (
    { signed_out: 401, bad_key: 401, bad_signature: 401, forbidden: 403 }[body.code] ?? 'admitted'
  );
}

test('the table names every route, and no other', () => {
  expect([...leastRole.keys()].sort()).toEqual([...calls].sort());
});

test.each(Object.keys(admittedTo))(
  'a %s gets what the table says from every route',
  async (role) => {
    const caller = role === 'visitor' ? app.visitor() : await app.as(role);
    const [found, expected] = [{}, {}];
    for (const call of calls) {
      const least = leastRole.get(call);
      const refusal = role === 'visitor' || least === 'nobody' ? 401 : 403;
      expected[call] = admittedTo[role].includes(least) ? 'admitted' : refusal;
      found[call] = await verdict(caller, call);
    }
    expect(found).toEqual(expected);
  },
);

test('each key opens its own routes, and nothing else', async () => {
  const owner = await app.owner();
  const keys = {
    overlay: (await app.overlay()).key,
    control: (await owner.api('POST /api/admin/control-key')).key,
    tips: (await owner.api('PUT /api/admin/outside-tips/key', { body: { enabled: true } })).key,
    guest: (
      await owner.api('POST /api/admin/guests/{id}/link', { params: await app.hostingGuest() })
    ).key,
  };
  for (const [kind, key] of Object.entries(keys)) {
    const opened = [];
    for (const call of calls.filter((each) => leastRole.get(each) !== 'visitor')) {
      if ((await verdict(app.visitor(), call, { key })) !== 401) opened.push(call);
    }
    expect(opened.sort()).toEqual([...opensWithKey[kind]].sort());
  }
});

test('a demoted admin loses access at their next call, and their staff socket', async () => {
  const admin = await app.as('admin');
  const socket = await admin.socket();
  expect(await verdict(admin, 'GET /api/admin/pricing')).toBe('admitted');
  await (
    await app.owner()
  ).api('PUT /api/admin/users/{id}/role', { params: admin, body: { role: 'viewer' } });

  expect(await verdict(admin, 'GET /api/admin/pricing')).toBe(403);
  await socket.closed;
});

test('a forged, expired, pending or foreign token is refused, on sockets too', async () => {
  const { id, token } = await app.as('viewer');
  const [header, payload, signature] = token.split('.');
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
  const asOwner = encode({
    ...JSON.parse(atob(payload.replace(/-/g, '+').replace(/_/g, '/'))),
    sub: (await app.owner()).id,
  });
  const claims = [
    { exp: 1 },
    { sts: 'pending' },
    { azp: 'https://other.example' },
    { azp: undefined },
  ];
  const tokens = [
    'nonsense',
    `${header}.${asOwner}.${signature}`,
    `${encode({ alg: 'none' })}.${payload}.`,
  ];

  for (const bad of [...tokens, ...claims.map((each) => app.host.clerk.token(id, each))]) {
    const { status, body } = await app.visitor({ token: bad }).attempt('GET /api/users/me');
    expect([status, body.error]).toEqual([401, expect.stringMatching(/sign in again/)]);
    await expect(app.socket({ token: bad })).rejects.toThrow('401');
  }
  await expect(app.socket({})).rejects.toThrow('401');
  await expect(app.socket({ key: 'wrong' })).rejects.toThrow('401');
});

test('another organization is not found, and a call around the CDN is refused', async () => {
  const { orgId } = await app.visitor().api('GET /api/organizations/current');
  const statusFor = async (id) =>
    (await app.visitor().attempt('GET /api/theme', { headers: { 'x-organization-id': id } }))
      .status;
  expect([await statusFor(orgId), await statusFor('another')]).toEqual([200, 404]);

  for (const headers of [{}, { 'x-origin-secret': 'a guess' }]) {
    const direct = {
      method: 'GET',
      url: new URL('/api/theme', app.url),
      headers,
      body: Buffer.alloc(0),
    };
    expect((await app.host.gateway.answer(direct)).status).toBe(403);
  }
});
