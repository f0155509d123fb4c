import { createHash } from 'node:crypto';
import { newGuest } from '#functions/guests/guests';
import { guestSlot } from '#functions/store/entities/guests';
import { inGroups } from '#functions/store/table';
import { commit, insert } from '#functions/store/transaction';
import { routes } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import { auditProblems, statusCounts, times } from './books';
import { useApp } from './use-app';

// One show with every stated maximum at once. Calls that should work use `api`, which throws otherwise.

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

test(
  'four creates at once for the last place in the guest list add one guest',
  async () => {
    owner = await app.owner();
    guests = range(limits.guests - 1).map((at) =>
      newGuest(`guest${at}`, { name: heavyName(at), avatarUrl: longAddress(at) }),
    );
    for (const group of inGroups(guests, 100))
      await commit(group.map((guest) => insert(guestSlot(guest.id), guest)));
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
    await inTurn(limits.webhooks, (at) =>
      owner.api('POST /api/admin/webhooks', { body: { url: `${app.url}/api/nobody/${at}` } }),
    );
    await inTurn(limits.packages - 4, (at) =>
      owner.api('POST /api/stars/packages', {
        body: {
          name: heavyName(at),
          description: heavyName(at),
          stars: limits.stars,
          priceCents: 1_000_000,
        },
      }),
    );

    const guestIds = guests.slice(0, limits.guestsInShow).map(({ id }) => id);
    const body = {
      title: heavy(limits.showTitleLength, limits.nameBytes),
      guestIds,
      goalStars: limits.goalStars,
    };
    [{ show }] = await inTurn(limits.drafts, () => owner.api('POST /api/admin/shows', { body }));
    const sides = guestIds.map((id, at) => ({ name: heavyName(at), guestIds: [id] }));
    const options = range(limits.pollOptions).map(heavyName);
    const plan = [
      ...range(limits.preparedContests).map(() => ({
        kind: 'round',
        sides: sides.map(({ guestIds }) => ({ guestIds })),
        seconds: limits.maxContestSeconds,
      })),
      ...range(limits.preparedContests).map(() => ({
        kind: 'poll',
        question: heavy(limits.pollQuestionLength, limits.nameBytes),
        options,
      })),
      ...range(limits.milestones).map((at) => ({
        kind: 'milestone',
        stars: at + 1,
        label: heavy(limits.milestoneLabelLength, limits.nameBytes),
      })),
    ];
    for (const [at, item] of plan.entries())
      await owner.api('PUT /api/admin/shows/{id}/plan/{itemId}', {
        params: { id: show.id, itemId: `item${at}` },
        body: item,
      });
    // The heaviest rounds need not all fit one plan, but the one too many must be told so.
    const heaviest = await inTurn(limits.preparedContests, (at) =>
      owner.attempt('PUT /api/admin/shows/{id}/plan/{itemId}', {
        params: { id: show.id, itemId: `item${at}` },
        body: { ...plan[0], sides },
      }),
    );
    expect(heaviest.filter(({ status }) => status >= 500)).toEqual([]);
    await owner.api('POST /api/admin/shows/{id}/start', { params: show });
    await owner.api('POST /api/monitor/rounds', {
      body: { sides, seconds: limits.maxContestSeconds, graceSeconds: limits.graceSeconds },
    });
    await owner.api('POST /api/monitor/polls', {
      body: { question: plan[limits.preparedContests].question, options },
    });
  },
  TIMEOUT_MS,
);

test(
  'guests come and go until the show is full, and the next is told so',
  async () => {
    const host = ({ id }, hosting) =>
      owner.attempt('PUT /api/guests/{id}/hosting', { params: { id }, body: { hosting } });
    app.host.bus.pause();
    const outcomes = [];
    for (let at = limits.guestsInShow; at <= limits.guestsPerShow; at++) {
      await host(guests[at - 1], false);
      outcomes.push(await host(guests[at], true));
    }
    await host(guests[limits.guestsInShow - 1], true);
    await app.host.bus.clear();
    app.host.bus.resume();
    expect(statusCounts(outcomes)).toEqual({
      200: limits.guestsPerShow - limits.guestsInShow,
      409: 1,
    });
  },
  TIMEOUT_MS,
);

test(
  'the largest gifts air with the longest messages, and a tip above the largest gift is refused',
  async () => {
    const { poll } = await owner.api('GET /api/monitor/contests');
    const viewers = await times(12, (at) =>
      app.as('viewer', { name: heavyName(at), stars: limits.stars }),
    );
    const gift = { recipient: 'panel', message, optionId: poll.options[0].id };
    await app.host.stream.pause();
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
    await owner.api('POST /api/monitor/bans', { body: { seq: 1 } });
  },
  TIMEOUT_MS,
);

test(
  'every read answers, during the show and after it, and the books hold',
  async () => {
    const { key } = await app.overlay();
    const reads = routes.filter(({ method }) => method === 'GET');
    const idFor = (path) =>
      path.includes('/shows/') ? show.id : path.includes('/users/') ? owner.id : guests[0].id;
    const failures = [];
    for (const step of ['GET /api/shows/loose-ends', 'POST /api/shows/end']) {
      await owner.api(step);
      await app.idle();
      for (const { path } of reads) {
        const { status } = await app.fetch(`${path.replace(/\{.*?\}/g, idFor(path))}?key=${key}`, {
          headers: { authorization: `Bearer ${owner.token}` },
        });
        // This host has no web app to make the tip page from.
        if ((status >= 500 || status === 413) && !path.includes('/pages/'))
          failures.push(`${path}: ${status}`);
      }
    }
    expect([reads.length > 50, failures, await auditProblems(app)]).toEqual([true, [], []]);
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
