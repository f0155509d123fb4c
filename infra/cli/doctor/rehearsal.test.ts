import { useApp } from '../../../test/use-app';
import { rehearsal } from './rehearsal';

const app = useApp();

async function rehearse(waitMs?) {
  const { steps, end } = rehearsal(app.url, waitMs);
  const findings = {};
  try {
    for (const [name, step] of Object.entries(steps)) findings[name] = await step();
  } finally {
    end();
  }
  return findings;
}

const passed = { level: 'ok' };
const failed = (found) => ({ level: 'failure', found: expect.stringContaining(found) });
const speakAloud = async () =>
  (await app.owner()).api('PUT /api/admin/sounds', { body: { speech: { enabled: true } } });

test.each([
  [false, 'with your credentials'],
  [true, 'for the test alert'],
])('every step passes on a working host, with speech on: %s', async (isOn, how) => {
  if (isOn) await speakAloud();
  expect(await rehearse()).toMatchObject({
    Upload: passed,
    Socket: passed,
    'Test alert': passed,
    'Spoken line': { ...passed, found: expect.stringContaining(how) },
  });
  expect(await app.alerts()).toMatchObject([{ kind: 'test' }]);
});

test('a stream that delivers nothing fails the alert, and what rests on it is not tried', async () => {
  await speakAloud();
  await app.host.stream.pause();
  const findings = await rehearse(1_500).finally(() => app.host.stream.resume());
  expect(findings).toMatchObject({
    Socket: passed,
    'Test alert': failed('did not reach the socket'),
    'Spoken line': failed('Not tried'),
  });
});

test("a bucket that does not admit the app's origin is named", async () => {
  const { steps } = rehearsal('https://elsewhere.example');
  expect(await steps.Upload()).toMatchObject(failed('do not let https://elsewhere.example upload'));
});
