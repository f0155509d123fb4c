import { install } from '@sinonjs/fake-timers';
import { parse } from 'csv-parse/sync';
import { useApp } from '../../test/use-app';

const app = useApp();
let clock;
afterEach(() => clock?.uninstall());

/** Santiago's clocks go back from midnight to 23:00 at 03:00 UTC on 4 April 2027. */
const TIPPED_AT = ['2027-04-04T02:30', '2027-04-04T03:30', '2027-04-04T04:30'];

test("reports, searches and exports keep the show's days as its clocks go back", async () => {
  clock = install({
    toFake: ['Date'],
    now: Date.parse(`${TIPPED_AT[0]}Z`),
    shouldAdvanceTime: true,
  });
  const { id } = await app.owner();
  const asOwner = (call, options) =>
    app.visitor({ token: app.host.clerk.token(id) }).api(call, options);
  await asOwner('PUT /api/settings/locale', { body: { timeZone: 'America/Santiago' } });
  const guest = await app.hostingGuest('Ada');
  for (const at of TIPPED_AT) {
    clock.setSystemTime(Date.parse(`${at}Z`));
    await app.tip(guest.id);
  }

  const [params] = (await asOwner('GET /api/admin/shows')).shows;
  const { fileName, csv } = await asOwner('GET /api/admin/shows/{id}/report/export', { params });
  expect(fileName).toBe('show-report-2027-04-03.csv');
  const minutes = parse(csv, { bom: true, columns: true }).filter(
    (row) => row.Section === 'Minute',
  );
  expect(minutes.map((row) => [row.Item, row['Local time']])).toEqual([
    ['2027-04-04T02:30:00.000Z', '2027-04-03 23:30:00'],
    ['2027-04-04T03:30:00.000Z', '2027-04-03 23:30:00'],
    ['2027-04-04T04:30:00.000Z', '2027-04-04 00:30:00'],
  ]);

  // A tip is two entries.
  const found = async (search) =>
    (await asOwner('GET /api/stars/admin/transactions', { query: { search } })).pagination.total;
  const periods = ['2027-04-03', '2027-04-04', '2027-04', '2027-03'];
  expect(await Promise.all(periods.map(found))).toEqual([4, 2, 6, 0]);

  clock.setSystemTime(Date.parse('2027-04-05T03:59Z'));
  const body = { search: '2027-04-04' };
  const started = await asOwner('POST /api/stars/admin/transactions/export', { body });
  await app.idle();
  const { job } = await asOwner('GET /api/admin/jobs/{id}', { params: started.job });
  const file = await fetch(job.url);
  expect(file.headers.get('content-disposition')).toContain('star-transactions-2027-04-04.csv');
  const row = {
    Date: expect.stringMatching(/^2027-04-04T04:30:.*Z$/),
    'Local Time': expect.stringMatching(/^2027-04-04 00:30:\d\d$/),
  };
  expect(parse(await file.text(), { columns: true })).toMatchObject([row, row]);
});
