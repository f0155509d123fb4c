import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ServerProcess } from '../../test/server-process';
import { dummyAccount } from './environment';
import { openLocalTable } from './local-table';

// The first start also builds the web app.
jest.setTimeout(240_000);

let dataDir: string;
const started: ServerProcess[] = [];

beforeEach(async () => (dataDir = await mkdtemp(join(tmpdir(), 'ovation-'))));
afterEach(async () => {
  await Promise.all(started.splice(0).map((server) => server.kill('SIGKILL')));
  await rm(dataDir, { recursive: true });
});

function start(settings = {}) {
  started.push(new ServerProcess({ DATA_DIR: dataDir, ...settings }));
  return started.at(-1);
}

async function countItems() {
  const { env, close } = await openLocalTable(dataDir);
  const client = new DynamoDB({ ...dummyAccount, endpoint: env.AWS_ENDPOINT_URL_DYNAMODB });
  const { Count } = await client.scan({ TableName: env.TABLE_NAME, Select: 'COUNT' });
  await close();
  return Count;
}

test('a first start serves a demo show, keeps its port and folder to itself, and stops on Ctrl-C', async () => {
  const server = await start().ready();
  expect(server.output).toContain(`${server.url}/admin/dashboard`);
  expect(server.output).toContain(`${server.url}/overlay?key=`);
  expect(server.output).toContain('USD; the first checkout or star fixes it');
  expect(await (await fetch(`${server.url}/guest-donate`)).text()).toContain('<script');
  const owner = await server.signIn('owner@example.com');
  const show = await owner.api('GET /api/public/show');
  expect(show.organization.demo).toBe(true);
  expect(show.guests).toHaveLength(3);
  expect((await owner.api('GET /api/users/me')).user.role).toBe('owner');

  const { port } = new URL(server.url);
  const samePort = start({ PORT: port, DATA_DIR: join(dataDir, 'other') });
  const sameData = start();
  expect(await Promise.all([samePort.exited, sameData.exited])).toEqual([1, 1]);
  expect(samePort.output).toBe(`Port ${port} is already in use. Set PORT to another port.\n`);
  expect(sameData.output).toMatch(/^Another Ovation is using the data in .*DATA_DIR.*\n$/);

  expect(await countItems()).toBeGreaterThan(0);
  expect(await server.kill('SIGINT')).toBe(0);
  await expect(fetch(server.url)).rejects.toThrow();
  expect(await countItems()).toBeGreaterThan(0);
});

test('after kill -9 in a rush, every acknowledged gift is in the ledger, the total and the feed', async () => {
  const first = await start().ready();
  const owner = await first.signIn('owner@example.com');
  const guestId = (await owner.api('GET /api/public/show')).guests[0].id;
  const acknowledged: string[] = [];
  const sendUntilKilled = async (number: number) => {
    const sender = await first.signIn(`sender${number}@example.com`);
    const params = { id: (await sender.api('GET /api/users/me')).user.id };
    const body = { amount: 3_000, reason: 'Test stars' };
    await owner.api('POST /api/admin/users/{id}/adjust-stars', { params, body });
    for (let sent = 0; sent < 200; sent++) {
      const gift = { body: { guestId, stars: 3 } };
      const reply = await sender.attempt('POST /api/stars/send', gift).catch(() => undefined);
      if (!reply) return;
      expect(reply.status).toBe(200);
      if (acknowledged.push(reply.body.transaction.id) === 150) void first.kill('SIGKILL');
    }
  };
  await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(sendUntilKilled));
  await first.exited;
  expect(acknowledged.length).toBeGreaterThanOrEqual(150);

  const second = await start().ready();
  const admin = await second.signIn('owner@example.com');
  const gifts = [];
  for (const page of ['1', '2']) {
    const query = { page, limit: '100' };
    const { transactions } = await admin.api('GET /api/stars/admin/transactions', { query });
    gifts.push(...transactions.filter(({ type }) => type === 'USAGE').map(({ id }) => id));
  }
  expect(gifts).toEqual(expect.arrayContaining(acknowledged));

  const query = { key: (await admin.api('GET /api/admin/overlay')).key, after: '0' };
  let alerts = [];
  for (let tries = 0; alerts.length < gifts.length && tries < 300; tries++) {
    await setTimeout(100);
    ({ alerts } = await admin.api('GET /api/overlay/alerts', { query }));
  }
  expect(alerts.map(({ id }) => id).sort()).toEqual(gifts.sort());
  expect(alerts.map(({ seq }) => seq)).toEqual(gifts.map((_, index) => index + 1));
  const { guests } = await admin.api('GET /api/guests');
  expect(guests).toHaveLength(4);
  expect(guests.find(({ id }) => id === guestId).accumulatedStars).toBe(gifts.length * 3);
  expect(await admin.api('GET /api/admin/audit')).toMatchObject({ ok: true });
});
