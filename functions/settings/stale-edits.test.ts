import { useApp } from '../../test/use-app';

const app = useApp();
let owner;
beforeEach(async () => (owner = await app.owner()));

const tier = (name, minStars, more) => ({
  name,
  minStars,
  color: '#112233',
  durationMs: null,
  playsVideo: false,
  ...more,
});
const [small, big] = [tier('Small', 1), tier('Big', 100)];
const saveDesign = (body) => owner.attempt('PUT /api/admin/overlay/design', { body });

test.each([
  [
    'other fields of one tier',
    [small, tier('Big', 200)],
    [small, tier('Big', 100, { playsVideo: true })],
    [small, tier('Big', 200, { playsVideo: true })],
  ],
  [
    'a name and a minimum',
    [small, tier('Huge', 100)],
    [small, tier('Big', 50)],
    [small, tier('Huge', 50)],
  ],
  [
    'an added tier and a removed one',
    [small, big, tier('Huge', 900)],
    [small],
    [small, tier('Huge', 900)],
  ],
  [
    'a removed tier and an added one',
    [small],
    [small, big, tier('Huge', 900)],
    [small, tier('Huge', 900)],
  ],
])('two admins change %s, and both changes stay', async (_, theirs, mine, merged) => {
  await saveDesign({ tiers: theirs });
  const body = { tiers: mine, tiersBefore: [small, big] };
  expect((await saveDesign(body)).body.design.tiers).toEqual(merged);

  // A retry after a lost reply changes nothing.
  await saveDesign(body);
  expect((await owner.api('GET /api/overlay/state')).design.tiers).toEqual(merged);
});

test('changes to tiers that do not fit together are refused', async () => {
  await saveDesign({ tiers: [small, tier('Theirs', 100)] });
  expect(await saveDesign({ tiers: [small, big], tiersBefore: [small] })).toMatchObject({
    status: 409,
    body: { error: expect.stringContaining('Two tiers cannot start at the same amount.') },
  });
});

test('a goal and a layout change only in the parts that are named', async () => {
  await saveDesign({ goal: { visible: true, title: 'New lights', targetStars: 9 } });
  const { design } = (await saveDesign({ goal: { targetStars: 50 } })).body;
  expect(design.goal).toEqual({ visible: true, title: 'New lights', targetStars: 50 });

  const at = (x) => ({ x, y: 0, width: 0.1, height: 0.1 });
  const saveLayout = async (body) =>
    (await owner.api('PUT /api/admin/overlay/layout', { body })).layout.boxes;
  await saveLayout({ boxes: { qr: at(0.5), goal: at(0.5) } });
  const stale = { boxes: { qr: at(0), alert: at(0.2) } };
  expect(await saveLayout({ ...stale, changed: ['alert', 'goal'] })).toEqual({
    qr: at(0.5),
    alert: at(0.2),
  });
  expect(await saveLayout(stale)).toEqual(stale.boxes);
});
