import { BatchWriteCommand } from '@aws-sdk/lib-dynamodb';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { short } from '#functions/air/ban';
import { config } from '#functions/base/config';
import { idFrom, now, randomId } from '#functions/base/ids';
import { newGuest } from '#functions/guests/guests';
import { runMigrations } from '#functions/migrations/run';
import { recordAppearances } from '#functions/shows/appearances';
import { contestsSlot, resultSlot } from '#functions/store/entities/contests';
import { guestCountSlot, guestSlot } from '#functions/store/entities/guests';
import { bansSlot } from '#functions/store/entities/moderation';
import { sourceSlot } from '#functions/store/entities/overlay';
import { planSlot } from '#functions/store/entities/plans';
import { packagesSlot } from '#functions/store/entities/settings';
import { draftsSlot } from '#functions/store/entities/shows';
import { showSlot } from '#functions/store/entities/shows';
import { inGroups, read, table } from '#functions/store/table';
import { atomically } from '#functions/store/transaction';
import { routes } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import { auditProblems, statusCounts, times } from './books';
import { sampleFont, upload } from './upload';
import { useApp } from './use-app';

// One show with every stated maximum at once. Calls that should work use `api`, which throws otherwise.
// The bulk of a long list is stored directly. Its last item and the one too many go through the route.

const app = useApp({ keepData: true });
const TIMEOUT_MS = 240_000;
const range = (length) => Array.from({ length }, (_, at) => at);

/** As many characters as are allowed, and nearly as many bytes. */
function heavy(characters, bytes, start = '') {
  const marks = Math.min(10, Math.floor((bytes / characters - 2) / 3));
  return start + `é${'\u20d0'.repeat(marks)}`.repeat(characters - start.length);
}
const heavyName = (at) => heavy(limits.nameLength, limits.nameBytes, `${at} `);
const longAddress = (at) =>
  `https://example.com/${createHash('sha512').update(String(at)).digest('hex').repeat(16)}`.slice(
    0,
    limits.urlLength,
  );
const message = heavy(limits.messageLength, limits.messageBytes);

let owner, guests, show;

async function inTurn(count, make) {
  const made = [];
  for (const at of range(count)) made.push(await make(at));
  return made;
}

async function store(items) {
  for (const group of inGroups(items, 25)) {
    const RequestItems = { [config.tableName()]: group.map((Item) => ({ PutRequest: { Item } })) };
    await table().send(new BatchWriteCommand({ RequestItems }));
  }
}

const change = (slot, changes) =>
  atomically(async (tx) => {
    const before = await tx.read(slot);
    return tx.save(slot, { ...before, ...changes(before) });
  });

/** Adds copies of a list's last item, until one place is left. */
const nearlyFull = (list, limit) => [
  ...list,
  ...range(limit - 1 - list.length).map(() => ({ ...list.at(-1), id: randomId() })),
];

async function expectLastPlace(add) {
  expect(await inTurn(2, add)).toMatchObject([
    { status: 200 },
    { status: 409, body: { code: 'too_many' } },
  ]);
}

test(
  'four creates at once for the last place in the guest list add one guest',
  async () => {
    await runMigrations();
    owner = await app.owner();
    guests = range(limits.guests - 1).map((at) =>
      newGuest(`guest${at}`, { name: heavyName(at), avatarUrl: longAddress(at) }),
    );
    await store(guests.map((guest) => guestSlot(guest.id).itemFor(guest)));
    await change(guestCountSlot(), () => ({ atMost: guests.length }));
    const outcomes = await times(4, (at) =>
      owner.attempt('POST /api/guests', { body: { name: `Last ${at}` } }),
    );
    expect(statusCounts(outcomes)).toEqual({ 200: 1, 409: 3 });
  },
  TIMEOUT_MS,
);

test(
  'settings, scenes, drafts and a plan are filled to their limits',
  async () => {
    // Each change would be broadcast with the whole state, which going live does once.
    app.host.bus.pause();
    for (const field of ['terms', 'refundPolicy', 'privacyNotice', 'legalNotice'])
      await owner.api('PUT /api/admin/policies', {
        body: { [field]: 'x'.repeat(limits.policyLength) },
      });
    await owner.api('PUT /api/settings/donation-overlay', {
      body: { maxMessageLength: limits.messageLength },
    });
    await owner.api('PUT /api/settings/donations', { body: { maxDonationCents: 1_000_000 } });
    await owner.api('POST /api/admin/pricing', {
      body: { conversionRate: limits.starsPerUnit, starMultiplier: limits.starMultiplier },
    });
    for (const words of inGroups(range(limits.filterWords), 500))
      await owner.api('POST /api/filters', {
        body: { list: words.map((at) => `word${at}`.padEnd(45, 'xy')).join() },
      });
    const tiers = range(limits.tiers).map((at) => ({
      name: heavyName(at).slice(0, 20),
      minStars: at + 1,
      color: '#ffffff',
      durationMs: limits.maxAlertMs,
      playsVideo: true,
    }));
    await owner.api('PUT /api/admin/overlay/design', { body: { tiers } });
    await inTurn(limits.scenes - 1, (at) =>
      owner.api('POST /api/admin/overlay/scenes', {
        body: {
          name: `Scene ${at}`.padEnd(limits.sceneNameLength, 'x'),
          preset: 'grid',
          cameras: limits.sceneSeats,
        },
      }),
    );
    const box = { x: 0.1, y: 0.1, width: 0.1, height: 0.1 };
    const boxes = Object.fromEntries(
      range(limits.layoutBoxes).map((at) => [`guest:guest${at}`, box]),
    );
    await owner.api('PUT /api/admin/overlay/layout', { body: { boxes } });
    await owner.api('PUT /api/admin/overlay/scenes/{id}/stills/{shape}', {
      params: { id: 'default', shape: 'landscape' },
      body: { image: 'data:image/jpeg;base64,'.padEnd(limits.stillCharacters, 'A') },
    });
    await inTurn(limits.webhooks, (at) =>
      owner.api('POST /api/admin/webhooks', { body: { url: `${app.url}/api/nobody/${at}` } }),
    );
    const addPackage = (at) =>
      owner.attempt('POST /api/stars/packages', {
        body: {
          name: heavyName(at),
          description: heavyName(at),
          stars: limits.stars,
          priceCents: 1_000_000,
        },
      });
    await addPackage(0);
    await change(packagesSlot(), ({ packages }) => ({
      packages: nearlyFull(packages, limits.packages),
    }));
    await expectLastPlace(addPackage);

    const guestIds = guests.slice(0, limits.guestsInShow).map(({ id }) => id);
    const body = {
      title: heavy(limits.showTitleLength, limits.nameBytes),
      guestIds,
      goalStars: limits.goalStars,
    };
    ({ show } = await owner.api('POST /api/admin/shows', { body }));
    await change(draftsSlot(), ({ drafts }) => ({ drafts: nearlyFull(drafts, limits.drafts) }));
    await expectLastPlace(() => owner.attempt('POST /api/admin/shows', { body }));

    const sides = guestIds.map((id, at) => ({ name: heavyName(at), guestIds: [id] }));
    const options = range(limits.pollOptions).map(heavyName);
    const question = heavy(limits.pollQuestionLength, limits.nameBytes);
    const label = heavy(limits.milestoneLabelLength, limits.nameBytes);
    const seconds = limits.maxContestSeconds;
    const round = { kind: 'round', sides: guestIds.map((id) => ({ guestIds: [id] })), seconds };
    const poll = { kind: 'poll', question, options };
    const prepare = (item, itemId = randomId()) =>
      owner.attempt('PUT /api/admin/shows/{id}/plan/{itemId}', {
        params: { id: show.id, itemId },
        body: item,
      });
    await prepare(round);
    await prepare(poll);
    const { rounds } = await change(planSlot(show.id), (plan) => ({
      rounds: nearlyFull(plan.rounds, limits.preparedContests),
      polls: nearlyFull(plan.polls, limits.preparedContests),
      milestones: range(limits.milestones - 1).map((at) => ({
        id: randomId(),
        stars: at + 1,
        label,
      })),
    }));
    await expectLastPlace(() => prepare(round));
    await expectLastPlace(() => prepare(poll));
    await expectLastPlace((at) =>
      prepare({ kind: 'milestone', stars: limits.milestones + at, label }),
    );
    // The heaviest rounds do not all fit one plan, and the one too many must be told so.
    let outcome;
    for (const { id } of rounds) {
      outcome = await prepare({ ...round, sides }, id);
      if (outcome.status !== 200) break;
    }
    expect(outcome).toMatchObject({ status: 409, body: { code: 'too_many' } });

    await app.host.bus.clear();
    app.host.bus.resume();
    await owner.api('POST /api/admin/shows/{id}/start', { params: show });
    await owner.api('POST /api/monitor/rounds', {
      body: { sides, seconds, graceSeconds: limits.graceSeconds },
    });
    const { round: running } = await read(contestsSlot());
    const duel = running.sides.slice(0, 2);
    const scores = duel.map(() => ({ stars: 0, reversedStars: 0 }));
    const played = range(limits.contestsPerShow - 2).map(() => ({
      ...running,
      sides: duel,
      id: randomId(),
      result: { at: now(), foldNumber: 0, scores },
    }));
    await store(played.map((each) => resultSlot(show.id, each.id).itemFor(each)));
    await owner.api('POST /api/monitor/polls', { body: { question, options } });
  },
  TIMEOUT_MS,
);

test(
  'a guest takes the last place in the show, and the next is told so',
  async () => {
    const host = ({ id }, hosting) =>
      owner.attempt('PUT /api/guests/{id}/hosting', { params: { id }, body: { hosting } });
    const gone = guests.slice(limits.guestsInShow, limits.guestsPerShow - 1);
    await recordAppearances(
      await change(showSlot(show.id), ({ guestIds, guestNames }) => ({
        guestIds: [...guestIds, ...gone.map(({ id }) => id)],
        guestNames: [...guestNames, ...gone.map(({ name }) => name)],
      })),
    );
    const [last, extra] = guests.slice(limits.guestsPerShow - 1);
    await host(guests[1], false);
    expect((await host(last, true)).status).toBe(200);
    await host(last, false);
    expect((await host(extra, true)).body.error).toContain('can appear in one show');
    expect((await host(guests[1], true)).status).toBe(200);
    expect((await host(last, true)).body.error).toContain('guests at a time');
  },
  TIMEOUT_MS,
);

test(
  'files of the largest size are taken, and one byte more is refused',
  async () => {
    const sample = (name) => readFile(`test/fixtures/media/${name}`);
    const padded = (bytes, size) => Buffer.concat([bytes], size);
    const font = padded(await sampleFont(), limits.fontBytes);
    // A WOFF file states its own length.
    font.writeUInt32BE(font.length, 8);
    const files = [
      [
        'POST /api/videos',
        'video',
        'clip.webm',
        padded(await sample('clip.webm'), limits.videoBytes),
      ],
      [
        'POST /api/notification-sounds',
        'sound',
        'chime.mp3',
        padded(await sample('chime.mp3'), limits.soundBytes),
      ],
      [
        'POST /api/images',
        'image',
        'photo.jpg',
        padded(await sample('phone-photo.jpg'), limits.imageBytes),
      ],
      ['PUT /api/admin/overlay/font', 'font', 'inter.woff2', font],
    ];
    for (const [call, kind, fileName, bytes] of files) {
      await owner.api(call, { body: { uploadId: await upload(app, kind, fileName, bytes) } });
      const body = { kind, fileName, size: bytes.length + 1 };
      expect((await owner.attempt('POST /api/uploads', { body })).status).toBe(413);
    }
    const gif = await sample('wave.gif');
    const animations = await inTurn(2, async (more) => {
      const uploadId = await upload(
        app,
        'image',
        'wave.gif',
        padded(gif, limits.animationBytes + more),
      );
      return owner.attempt('POST /api/images', { body: { uploadId } });
    });
    expect(animations).toMatchObject([{ status: 200 }, { status: 413 }]);
  },
  TIMEOUT_MS,
);

test(
  'the largest gifts air with the longest messages, and a tip above the largest gift is refused',
  async () => {
    const bans = range(limits.bans - 1).map((at) => ({
      id: randomId(),
      senderId: idFrom('user', at),
      name: short('𠮷'.repeat(limits.nameLength)),
      by: short('𠮷'.repeat(limits.nameLength)),
      at: now(),
      holds: 'sender',
    }));
    await change(bansSlot(), () => ({ bans }));
    const { poll } = await owner.api('GET /api/monitor/contests');
    await app.host.stream.pause();
    const viewers = await times(12, (at) =>
      app.as('viewer', { name: heavyName(at), stars: limits.stars }),
    );
    const gift = { recipient: 'panel', message, optionId: poll.options[0].id };
    for (const viewer of viewers)
      await viewer.api('POST /api/stars/send', { body: { ...gift, stars: limits.stars } });
    app.host.stream.resume();
    await app.tip(guests[0].id, { amountCents: 100_000, name: heavyName(0), message });
    await expect(app.tip(guests[0].id, { amountCents: 1_000_000 })).rejects.toThrow('to $1,000.00');
    expect(await app.alerts()).toHaveLength(13);
    await owner.api('POST /api/monitor/rehearsal', { body: { gifts: limits.rehearsalGifts } });
    await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
    await owner.api('POST /api/admin/outside-tips', {
      body: {
        guestId: guests[0].id,
        stars: limits.stars,
        source: 'x'.repeat(limits.sourceLength),
        name: heavyName(1),
        message,
      },
    });
  },
  TIMEOUT_MS,
);

test(
  'the last ban and the last overlay source are taken, and the next of each is refused',
  async () => {
    await expectLastPlace((at) =>
      owner.attempt('POST /api/monitor/bans', { body: { seq: at + 1 } }),
    );

    const query = { key: (await app.overlay()).key };
    const body = { cursor: 0, nextSeqs: range(limits.skipsAhead).map((at) => at + 1) };
    const checkIn = (source) =>
      app
        .visitor()
        .attempt('PUT /api/overlay/sources/{source}', { params: { source }, query, body });
    await checkIn('first');
    const source = await read(sourceSlot('first'));
    // However long the calls take, none of these falls silent and gives way.
    const seenAt = new Date(Date.now() + TIMEOUT_MS).toISOString();
    const names = ['first', ...range(limits.overlaySources - 2).map(String)];
    await store(names.map((name) => sourceSlot(name).itemFor({ ...source, name, seenAt })));
    await expectLastPlace((at) => checkIn(`last ${at}`));
  },
  TIMEOUT_MS,
);

test(
  'every read answers, during the show and after it, and the books hold',
  async () => {
    const { key } = await app.overlay();
    const reads = routes.filter(
      ({ method, path }) => method === 'GET' && path !== '/api/admin/audit',
    );
    const idFor = (path) =>
      path.includes('/shows/') ? show.id : path.includes('/users/') ? owner.id : guests[0].id;
    const failures = [];
    for (const ended of [false, true]) {
      if (ended) await owner.api('POST /api/shows/end');
      await app.idle();
      for (const { path } of reads) {
        const { status } = await app.fetch(`${path.replace(/\{.*?\}/g, idFor(path))}?key=${key}`, {
          headers: { authorization: `Bearer ${owner.token}` },
        });
        // This host has no web app to make the tip page from.
        if ((status >= 500 || status === 413) && !path.includes('/pages/'))
          failures.push(`${path}: ${status}`);
      }
      failures.push(...(await auditProblems(app)));
    }
    expect([reads.length > 50, failures]).toEqual([true, []]);
  },
  TIMEOUT_MS,
);

test(
  'a whole list that passes 6 MB is compressed, and its parts fit as they are',
  async () => {
    const plain = { headers: { 'accept-encoding': 'identity' } };
    expect((await owner.api('GET /api/admin/payouts')).due).toHaveLength(limits.guests);
    expect(await owner.attempt('GET /api/admin/payouts', plain)).toMatchObject({
      status: 413,
      body: { code: 'reply_too_large' },
    });
    const ids = new Set();
    for (let resume = 'start'; resume;) {
      const part = await owner.api('GET /api/guests', { query: { resume }, ...plain });
      for (const { id } of part.guests) ids.add(id);
      ({ resume } = part);
    }
    expect(ids.size).toBe(limits.guests);
  },
  TIMEOUT_MS,
);
