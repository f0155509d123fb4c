import { Agent } from 'node:https';
import { addressProblem, guardedAgent, isDiscord, shownAddress } from './address';

// These tests ask only for verdicts. None makes a connection or looks a name up.

beforeEach(() => delete process.env.WEBHOOK_OWN_HOSTS);
afterEach(() => jest.restoreAllMocks());

test.each([
  'http://example.com/hook',
  'ftp://example.com',
  'example.com',
  'https://user:password@example.com',
  'https://localhost/hook',
  'https://printer.local',
  'https://service.internal./',
  'https://127.0.0.1',
  'https://2130706433',
  'https://10.1.2.3',
  'https://169.254.1.1',
  'https://100.64.0.1',
  'https://0.0.0.0',
  'https://[::1]',
  'https://[fd00::1]',
  'https://[::ffff:10.1.2.3]',
])('deployed, %s is refused', (address) => {
  expect(addressProblem(address)).toMatch(/^The address/);
});

test('a host may allow its own machine, and that opens nothing else', () => {
  expect(addressProblem('https://example.com:8443/hook?a=1')).toBeUndefined();
  process.env.WEBHOOK_OWN_HOSTS = 'localhost,127.0.0.1,::1';
  const own = ['http://localhost:7474', 'http://127.0.0.1:1/a', 'http://[::1]/'];
  expect(own.filter(addressProblem)).toEqual([]);
  const others = ['http://example.com', 'https://10.1.2.3', 'ftp://localhost'];
  expect(others.filter(addressProblem)).toEqual(others);
});

/** What the agent says of a name that resolves to these. Node's own connecting is cut out. */
function verdictOn(...addresses) {
  const connect = jest.spyOn(Agent.prototype, 'createConnection').mockReturnValue(undefined);
  const found = addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
  const host = 'receiver.test';
  const lookup = (name, options, done) => done(null, found);
  guardedAgent(new URL(`https://${host}`)).createConnection({ host, lookup });
  let verdict;
  connect.mock.lastCall[0].lookup(host, { all: true }, (error) => (verdict = error ? 'no' : 'yes'));
  return verdict;
}

test('at each connection, every address of the name must be public', () => {
  const PUBLIC = '93.184.216.34';
  expect(verdictOn(PUBLIC)).toBe('yes');
  for (const address of ['127.0.0.1', '10.1.2.3', '169.254.1.1', '::1', '::ffff:10.1.2.3'])
    expect([address, verdictOn(PUBLIC, address)]).toEqual([address, 'no']);
  process.env.WEBHOOK_OWN_HOSTS = 'localhost,127.0.0.1,::1';
  expect([verdictOn('127.0.0.1'), verdictOn('10.1.2.3')]).toEqual(['yes', 'no']);
});

test("Discord is known by its host, and its address's token is never shown", () => {
  expect(shownAddress('https://discord.com/api/v10/webhooks/12/token?thread_id=3')).toBe(
    'https://discord.com/api/v10/webhooks/12/…',
  );
  expect(shownAddress('https://ptb.discordapp.com/token')).toBe('https://ptb.discordapp.com/…');
  expect(isDiscord('https://discord.com.example.com/api/webhooks/1/a')).toBe(false);
});
