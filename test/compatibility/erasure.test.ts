import { auditProblems, ledgerOf } from '../books';
import { amounts, erase, placesWith } from '../erasure';
import { batchFor } from '../payouts';
import { useApp } from '../use-app';
import { releases, restoreRelease } from './released';

const app = useApp();

test.each(releases)(
  'a viewer, tippers and a guest that %s stored can be erased',
  async (release) => {
    const old = await restoreRelease(app, release);
    const owner = await app.owner();
    await app.sweep();
    await owner.api('POST /api/admin/payouts', {
      body: await batchFor(app, { includeFlagged: true }),
    });
    const before = await amounts(app);

    const { user } = await old.callerOf(old.viewer).api('GET /api/users/me');
    await erase(app, 'users', user.id);
    const tips = (await ledgerOf(app)).filter(({ user }) => user.username === 'Demo Heckler');
    await erase(app, 'orders', tips[0].metadata.orderId);
    await erase(app, 'guests', old.guestId);

    expect(await placesWith(app, /Demo Viewer|viewer1@|Heckler|aster\b/i)).toEqual([]);
    expect(await placesWith(app, /Demo Debtor/)).not.toEqual([]);
    expect([await amounts(app), await auditProblems(app)]).toEqual([before, []]);
  },
);
