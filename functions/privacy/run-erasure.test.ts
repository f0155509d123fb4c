import { auditProblems, give, times } from '../../test/books';
import { useStoppedClock } from '../../test/contests';
import { erase, placesWith } from '../../test/erasure';
import { interceptTable, namedError } from '../../test/table-faults';
import { useApp } from '../../test/use-app';

const app = useApp();
const pass = useStoppedClock();
const HERS = /quill|saffron/i;
let owner, guest, viewer;

beforeEach(async () => {
  owner = await app.owner();
  guest = await app.hostingGuest('Ada');
  viewer = await app.as('viewer', { name: 'Quill', stars: 100 });
  for (let gift = 0; gift < 4; gift++) await give(viewer, guest, 1, { message: 'Saffron' });
  await app.idle();
});

const running = async () => (await owner.api('GET /api/admin/erasures')).running;

test('one that loses the table halfway is finished by the sweep', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  let writes = 0;
  const restore = interceptTable(({ command, send }) =>
    command.startsWith('TransactWrite') && ++writes > 6
      ? Promise.reject(namedError('InternalServerError'))
      : send(),
  );
  const job = await erase(app, 'users', viewer.id).finally(restore);
  expect([job.status, await running()]).toMatchObject(['running', [{ kind: 'viewer' }]]);
  expect(await placesWith(app, HERS)).not.toEqual([]);

  pass(120);
  await app.sweep();
  expect([await running(), await placesWith(app, HERS), await auditProblems(app)]).toEqual([
    [],
    [],
    [],
  ]);
});

test('one whose cue is lost is started by the sweep', async () => {
  app.host.bus.pause();
  await erase(app, 'users', viewer.id);
  await app.host.bus.clear();
  app.host.bus.resume();
  await app.sweep();
  expect(await placesWith(app, HERS)).toEqual([]);
});

test('two admins erase her while others give, and the totals stay exact', async () => {
  const [admin, fan] = [await app.as('admin'), await app.as('viewer', { stars: 100 })];
  await Promise.all([
    ...[owner, admin].map((each) =>
      each.api('POST /api/admin/users/{id}/erase', { params: viewer }),
    ),
    times(10, () => give(fan, guest, 1, { message: 'Hello' })),
  ]);
  expect([await placesWith(app, HERS), await running(), await auditProblems(app)]).toEqual([
    [],
    [],
    [],
  ]);
  expect((await app.alerts()).filter(({ message }) => message === 'Hello')).toHaveLength(10);
});
