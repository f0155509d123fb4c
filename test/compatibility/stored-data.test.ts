import { unmarshall } from '@aws-sdk/util-dynamodb';
import { runMigrations } from '#functions/migrations/run';
import { activities } from '#functions/store/entities/activity';
import { connectionSlot } from '#functions/store/entities/connections';
import { entrySlot, walletSlot } from '#functions/store/entities/entries';
import { cues, feedSlot } from '#functions/store/entities/feed';
import { foldHeadSlot } from '#functions/store/entities/fold-head';
import { appearanceSlot, guestSlot } from '#functions/store/entities/guests';
import { jobSlot } from '#functions/store/entities/jobs';
import { mediaSlot, uploadSlot } from '#functions/store/entities/media';
import * as moderation from '#functions/store/entities/moderation';
import { orderSlot, paymentSlot, sweptSlot } from '#functions/store/entities/orders';
import * as overlay from '#functions/store/entities/overlay';
import { receipts } from '#functions/store/entities/receipts';
import * as settings from '#functions/store/entities/settings';
import { lineupSlot, showSlot } from '#functions/store/entities/shows';
import { statementSlot } from '#functions/store/entities/statements';
import * as tallies from '#functions/store/entities/tallies';
import { ownersSlot, userSlot } from '#functions/store/entities/users';
import { auditProblems, balanceOf, give, guestNow, ledgerOf } from '../books';
import { useApp } from '../use-app';
import { releases, restoreRelease } from './released';

const app = useApp();

/** How each kind of item is read, by the start of its key. Which one of its kind does not matter. */
const readers = () => ({
  'ACCOUNT.* ENTRY': entrySlot('user:', '').open,
  'ACCOUNT.* WALLET': walletSlot('').open,
  ACTIVITY: activities.read,
  APPEARANCES: appearanceSlot('', '').open,
  // A counter is only added to, never read.
  COUNTER: ({ used }) => ({ used }),
  CUE: cues.read,
  DECISION: moderation.decisionSlot('').open,
  EARNED: tallies.guestTallies.slot('').open,
  FEED: feedSlot(0).open,
  GUESTS: guestSlot('').open,
  JOB: jobSlot('').open,
  MESSAGES: feedSlot(0).open,
  ORDER: orderSlot('').open,
  PAYMENT: paymentSlot('').open,
  PENDING: moderation.pendingSlot('').open,
  READ: moderation.readMarkSlot('', '').open,
  RECEIPT: receipts.read,
  'SHOW-GUESTS': tallies.showGuestTallies.slot('').open,
  'SHOW-MINUTES': tallies.minuteTallies.slot('').open,
  'SHOW-SUPPORTERS': tallies.supporterTallies.slot('').open,
  SHOWS: showSlot('').open,
  SOCKET: connectionSlot('').open,
  SOURCES: overlay.sourceSlot('').open,
  STATEMENTS: statementSlot({}).open,
  UPLOAD: uploadSlot('').open,
  USER: userSlot('').open,
  ...Object.fromEntries(
    [
      ...[foldHeadSlot, lineupSlot, mediaSlot, ownersSlot, sweptSlot, moderation.bansSlot],
      ...[overlay.controlsSlot, overlay.designSlot, overlay.layoutSlot],
      ...[settings.contentSlot, settings.filterSlot, settings.keysSlot, settings.organizationSlot],
      ...[settings.packagesSlot, settings.policiesSlot, settings.rulesSlot, settings.setUpSlot],
      settings.themeSlot,
    ].map((slot) => [slot().key.pk.replace('local#', ''), slot().open]),
  ),
});

function kindOf({ pk, sk }) {
  return Object.keys(readers()).find((start) =>
    new RegExp(`^local#${start}\\b`).test(`${pk} ${sk}`),
  );
}

/** An item's value. Wallets and tallies keep theirs beside the keys. */
function valueOf({ pk, sk, format, expiresAt, fold, data, ...numbers }) {
  if (sk === 'WALLET' || sk === 'COUNTER') return numbers;
  return fold && !sk.startsWith('ENTRY#') ? { ...numbers, foldNumber: fold, about: data } : data;
}

/**
 * 895f97e flagged the stars of a charged-back package twice, as unfunded and as disputed. It also
 * took the fixture's one debt, of 40 stars, off the liability.
 */
function corrected(reply) {
  if (reply.report) {
    const { stars, cents } = reply.report.liability;
    return { report: { ...reply.report, liability: { stars: stars + 40, cents: cents + 40 } } };
  }
  const once = (due) => ({ ...due, disputedStars: due.disputedStars - due.unfundedStars });
  return reply.due ? { ...reply, due: reply.due.map(once) } : reply;
}

describe.each(releases)('what %s stored', (release) => {
  let old;
  beforeEach(async () => {
    old = await restoreRelease(app, release);
  });

  test('holds every entity, and each item opens with nothing lost', () => {
    expect(new Set(old.items.map(kindOf))).toEqual(new Set(Object.keys(readers())));
    for (const item of old.items)
      expect({ value: readers()[kindOf(item)](item) }).toMatchObject({ value: valueOf(item) });
  });

  test.each(['before', 'after'])('reads as it did, %s the migrations', async (when) => {
    if (when === 'after') await runMigrations();
    // The fixture's last gift, of 7 stars, was sent after these replies were noted.
    const moved = ['GET /api/users/me', 'GET /api/users/me/transactions'];
    for (const { email, call, options, reply } of old.reads) {
      const now = await old.callerOf(email).api(call, options);
      if (!moved.includes(call))
        expect({ [call]: now }).toMatchObject({ [call]: corrected(reply) });
      else if (now.user)
        expect(now.user).toMatchObject({ ...reply.user, stars: reply.user.stars - 7 });
      else
        expect(now.transactions.slice(1).map(({ id }) => id)).toEqual(
          reply.transactions.map(({ id }) => id),
        );
    }
    expect(await auditProblems(app)).toEqual([]);
  });

  test('answers a repeated call as it did, and moves nothing', async () => {
    await runMigrations();
    const before = await ledgerOf(app);
    // A refund's reply has never been stored: it shows the guest's balance as it is now.
    for (const { reply } of old.attempts) delete reply.order?.holder.stars;
    for (const { email, call, options, reply } of old.attempts)
      expect({ [call]: await old.callerOf(email).api(call, options) }).toMatchObject({
        [call]: reply,
      });
    expect(await ledgerOf(app)).toEqual(before);
  });

  test('carries on with its show, in a form that it could still read itself', async () => {
    await runMigrations();
    const [owner, viewer, guest] = [
      await app.owner(),
      old.callerOf(old.viewer),
      { id: old.guestId },
    ];
    const [owed, balance] = [
      (await guestNow(app, guest)).accumulatedStars,
      await balanceOf(viewer),
    ];
    const { seq: lastSeq } = (await app.alerts()).at(-1);

    await app.sweep();
    const [pending] = (await owner.api('GET /api/monitor/pending')).pendingEmits;
    await owner.api('POST /api/monitor/approve/{id}', { params: pending });
    await app.idle();
    await app.host.stripe.pay(old.openOrderId);
    await app.idle();
    await give(viewer, guest, 11);

    expect(await app.alerts(lastSeq)).toMatchObject([
      { seq: lastSeq + 1, stars: 7 },
      { seq: lastSeq + 2, stars: 20, message: 'Still pending' },
      { seq: lastSeq + 3, stars: 350, name: 'Anonymous' },
      { seq: lastSeq + 4, stars: 11 },
    ]);
    expect(await balanceOf(viewer)).toBe(balance - 11);
    const { statement } = await owner.api('POST /api/guests/{id}/clear-stars', { params: guest });
    expect(statement).toMatchObject({ stars: owed + 7 + 350 + 11, sharePercent: 70 });
    await owner.api('POST /api/shows/end');
    expect(await auditProblems(app)).toEqual([]);

    // Triggers are deployed before routes, and a release refuses a later format than its own.
    const scan = { TableName: app.host.environment.TABLE_NAME };
    const { Items } = await app.host.database.call('Scan', scan);
    const formatOf = (items) =>
      Object.fromEntries(items.filter(kindOf).map((item) => [kindOf(item), item.format]));
    expect(formatOf(old.items)).toMatchObject(formatOf(Items.map((item) => unmarshall(item))));
  });
});
