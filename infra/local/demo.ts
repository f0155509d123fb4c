import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { POLL } from '#functions/demo/audience-script';
import { DEMO_GUEST_SUFFIX, DEMO_NAME, DEMO_PLAN_IDS } from '#functions/settings/demo';
import { markAsDemo } from '#functions/store/entities/settings';
import type { PlanItem } from '#shared/contracts/contest-fields';
import { Caller } from './caller';
import type { Host } from './host';

const guests = [
  { name: 'Aster', hosting: true },
  { name: 'Birch', hosting: true },
  { name: 'Cedar', hosting: true },
  { name: 'Dahlia', hosting: false },
];

/** Calls as the first owner. It goes straight to the gateway, as the port may not be open yet. */
export async function ownerOf(host: Host): Promise<Caller> {
  const { clerk, environment, gateway, originSecret } = host;
  const { id } = await clerk.signIn({ email: environment.OWNER_EMAIL ?? '' });
  return new Caller(host.url, {
    token: clerk.token(id),
    async send(url, { method, headers, body = '' }) {
      const reply = await gateway.answer({
        method,
        url,
        headers: { ...headers, 'x-origin-secret': originSecret },
        body: Buffer.from(body),
      });
      const type = { 'content-type': String(reply.headers?.['content-type']) };
      return new Response(reply.body?.toString(), { status: reply.status, headers: type });
    },
  });
}

/** A restored backup is there before the first start, and is no demo. */
async function isEmpty({ environment }: Host): Promise<boolean> {
  const { Count } = await new DynamoDB().scan({ TableName: environment.TABLE_NAME, Limit: 1 });
  return Count === 0;
}

/** Only prepared: nothing of them shows until someone presses Start. */
async function prepareContests(owner: Caller): Promise<void> {
  const { show, guests: onAir } = await owner.api('GET /api/overlay/state');
  const prepare = (itemId: string, body: PlanItem): Promise<unknown> =>
    owner.api('PUT /api/admin/shows/{id}/plan/{itemId}', {
      params: { id: show?.id ?? '', itemId },
      body,
    });
  await prepare(DEMO_PLAN_IDS.round, {
    kind: 'round',
    title: 'Head to head',
    sides: onAir.slice(0, 2).map(({ id }) => ({ guestIds: [id] })),
    seconds: 60,
    graceSeconds: 10,
  });
  await prepare(DEMO_PLAN_IDS.poll, {
    kind: 'poll',
    question: POLL.question,
    options: POLL.options,
    graceSeconds: 10,
  });
}

/**
 * Puts a demo show on air through the app's own routes, if the table is empty. It holds no money,
 * so every total starts at zero. Each step can be repeated, should the first start be cut short.
 */
export async function seedDemo(host: Host): Promise<void> {
  const stage = host.notes.get('demo') ?? ((await isEmpty(host)) ? 'begun' : 'done');
  await host.notes.set('demo', stage);
  if (stage === 'done') return;

  await host.clerk.signIn({ email: host.environment.OWNER_EMAIL ?? '', name: 'Owner' });
  const owner = await ownerOf(host);
  await markAsDemo();
  await owner.api('PUT /api/organizations/current', { body: { name: DEMO_NAME } });
  for (const [index, { name, hosting }] of guests.entries()) {
    const idempotencyKey = `demo-guest-${index}`;
    const body = { name: name + DEMO_GUEST_SUFFIX };
    const { guest } = await owner.api('POST /api/guests', { body, idempotencyKey });
    if (!hosting) continue;
    await owner.api('PUT /api/guests/{id}/hosting', {
      params: { id: guest.id },
      body: { hosting },
    });
  }
  await prepareContests(owner);
  await host.notes.set('demo', 'done');
}
