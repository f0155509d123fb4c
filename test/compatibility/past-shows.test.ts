import { runMigrations } from '#functions/migrations/run';
import { dressTipPage } from '#functions/shows/tip-page';
import { shortLinkPath } from '#shared/short-link';
import { auditProblems, give, ledgerOf } from '../books';
import { goLive, publicShow, scores } from '../shows';
import { useApp } from '../use-app';
import { releases, restoreRelease } from './released';

const app = useApp();

describe.each(releases)('the shows that %s stored', (release) => {
  let old, owner;
  beforeEach(async () => {
    old = await restoreRelease(app, release);
    owner = await app.owner();
    await app.sweep();
  });

  test('have the scores that their ledger gives, with no migration', async () => {
    const lines = (await ledgerOf(app)).map(({ metadata }) => metadata);
    const scoreIn = (showId, guestId) =>
      lines
        .filter((line) => line.showId === showId && line.guestId === guestId)
        .reduce((sum, { guestStars }) => sum + guestStars, 0);

    const { show, guests } = await publicShow(app);
    expect(await scores(app)).toEqual(guests.map(({ id }) => scoreIn(show.id, id)));
    expect(guests.some((guest) => guest.showStars !== guest.accumulatedStars)).toBe(true);
    const { shows } = await owner.api('GET /api/admin/shows');
    expect(shows.length).toBeGreaterThan(1);
    for (const { id } of shows) {
      const { report } = await owner.api('GET /api/admin/shows/{id}/report', { params: { id } });
      expect(report.guests).not.toEqual([]);
      for (const guest of report.guests) expect(guest.stars).toBe(scoreIn(id, guest.id));
    }
  });

  test('take late tips, and air nothing in the next show, with no migration', async () => {
    const guest = { id: old.guestId };
    await owner.api('PUT /api/settings/donations', { body: { lateTipDays: 1 } });
    await owner.api('POST /api/shows/end');
    await give(old.callerOf(old.viewer), guest, 1);
    await goLive(app, [guest]);
    const { lastSeq } = await owner.api('GET /api/overlay/state');

    const { pendingEmits, earlier } = await owner.api('GET /api/monitor/pending');
    expect(pendingEmits).toEqual([]);
    await owner.api('POST /api/monitor/approve/{id}', { params: { id: earlier[0].id } });
    await app.host.stripe.pay(old.openOrderId);
    expect([await app.alerts(lastSeq), await scores(app)]).toEqual([[], [0]]);
    expect(await auditProblems(app)).toEqual([]);
  });

  test('get their line-ups and readable links from the migrations, and earlier links still work', async () => {
    const [before] = (await publicShow(app)).guests;
    await runMigrations();
    const migrated = await publicShow(app);
    const [after] = migrated.guests;
    expect(after.slug).not.toBe(before.slug);
    for (const { slug } of [before, after])
      expect(dressTipPage('</head>', migrated, slug)).toContain(`${shortLinkPath(after)}"`);
    for (const { guestIds, guestNames } of (await owner.api('GET /api/admin/shows')).shows)
      expect(guestIds).toHaveLength(guestNames.length);
  });
});
