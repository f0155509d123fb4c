import pMap from 'p-map';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { IDLE_READING_SECONDS } from '#functions/payments/lost-reversals';
import { showRoutes } from '#shared/contracts/shows';
import { triggers } from '#shared/contracts/triggers';
import { showPollMs } from '../../../frontend/api/show-pace';
import { fundedViewers, giveMany, nth, panelOf } from '../audience';
import { builtWeb, launchBrowser } from '../browser';
import { modelled, short, type Figure } from '../figure';
import { cacheMisses, dollarsFor, memoryGb, times, usageOf, type Usage } from '../model/bill';
import { openPage, recordShow } from '../record-show';
import { RecordedApp } from '../recorded-app';

const show = {
  seconds: 7_200,
  visits: 5_000,
  visitSeconds: 120,
  viewers: 500,
  checkouts: 1_000,
  gifts: 10_000,
  edges: 20,
  /** Of three minutes each, which is a quarter of the show. */
  rounds: 10,
  roundSeconds: 180,
};
const roundShare = (show.rounds * show.roundSeconds) / show.seconds;
const LAST_CALLS_MS = 3_000;
const PING_SECONDS = 240;
/** Of the show: 28.8 s with 40 gifts and 4 checkouts, and half of that in a round. */
const RECORDED_SHARE = { calm: 0.004, round: 0.002 };
/** Enough that the host's view is as long as it gets. */
const EARLIER_GIFTS = 1_200;
const MONTH_SECONDS = 730 * 3_600;
const ALARM_METRICS = 4;
/** An allowance: each is taken to bill a second of 1 GB. */
const COLD_STARTS = 1_000;

const sweepSeconds = Math.min(
  ...triggers.map(({ source }) =>
    source.kind === 'schedule' ? source.everyMinutes * 60 : Infinity,
  ),
);

/** What a poll of the show costs at the CDN, and behind it when the cache has run out. */
async function recordPoll(app: RecordedApp): Promise<{ hit: Usage; miss: Usage }> {
  app.host.cdn.cache.clear();
  let body = Buffer.alloc(0);
  const recording = await app.record(async () => {
    body = Buffer.from(await (await app.fetch('/api/public/show')).arrayBuffer());
  });
  // CloudFront compresses cached replies. Headers count in full, though HTTP/2 shortens them.
  recording.cdnBytes += gzipSync(body).length - body.length;
  const { cdnRequests, cdnGb, ...miss } = usageOf(recording);
  return { hit: { cdnRequests, cdnGb }, miss };
}

function stretchOf(share: number): Record<'seconds' | 'gifts' | 'checkouts', number> {
  const { seconds, gifts, checkouts } = show;
  return { seconds: seconds * share, gifts: gifts * share, checkouts: checkouts * share };
}

/** Reads of the show in this share of its time, by the pages' own rule, and those that miss the cache. */
function pollsIn(share: number, isContestOn: boolean): { polls: number; misses: number } {
  const each = (pageSeconds: number, hasSocket: boolean): number =>
    (pageSeconds * 1000) / showPollMs({ hasSocket, isContestOn });
  const byVisitors = each(show.visits * show.visitSeconds, false);
  // A viewer's page also reads once after each of their gifts.
  const byViewers = each(show.viewers * show.seconds, true) + show.gifts;
  const polls = (byVisitors + byViewers) * share;
  const { cacheSeconds } = showRoutes.getPublicShow;
  const seconds = show.seconds * share;
  return { polls, misses: cacheMisses({ ...show, seconds, requests: polls, cacheSeconds }) };
}

export async function measure(): Promise<Figure[]> {
  const app = new RecordedApp();
  await app.start({ webDir: await builtWeb({ signsIn: true }), streamPollMs: 250 });
  const guests = await panelOf(app);
  await app.sweep();
  const idleSweep = usageOf(await app.record(() => app.sweep()));
  const viewers = await fundedViewers(app, 60);
  await giveMany(viewers, guests, EARLIER_GIFTS);
  await app.idle();
  // With gifts in the ledger, a sweep also reads Stripe's events.
  const sweep = usageOf(await app.record(() => app.sweep()));
  const sockets = await pMap(viewers, (viewer) => viewer.socket());
  const ping = await app.record(() => {
    nth(sockets, 0).send();
    return nth(sockets, 0).next('pong');
  });

  const browser = await launchBrowser();
  const visit = await app.record(async () => {
    await (await openPage(browser, `${app.url}/guest-donate`)).close();
  });
  // These few calls would be answered from a cache that the crowd keeps warm.
  visit.invocations = [];
  const signUp = await app.record(async () => {
    await (await openPage(browser, `${app.url}/dashboard`, await app.as('viewer'))).close();
  });
  const recorded = await recordShow(
    app,
    browser,
    { viewers, guests },
    { calm: stretchOf(RECORDED_SHARE.calm), round: stretchOf(RECORDED_SHARE.round) },
  );
  // A page's last calls must not be taken for the poll's.
  await browser.close();
  await sleep(LAST_CALLS_MS);
  // The reply now holds a round, as it does from the first one on.
  const poll = await recordPoll(app);

  const [calm, inRounds] = [pollsIn(1 - roundShare, false), pollsIn(roundShare, true)];
  const [polls, misses] = [calm.polls + inRounds.polls, calm.misses + inRounds.misses];
  const live = [
    times(usageOf(recorded.calm), (1 - roundShare) / RECORDED_SHARE.calm),
    times(usageOf(recorded.round), roundShare / RECORDED_SHARE.round),
  ];
  // Every viewer's socket is told, and only some are open here.
  const roundChanges = [recorded.start, recorded.result].map((change) =>
    usageOf({ ...change, socketPushes: (change.socketPushes * show.viewers) / viewers.length }),
  );
  // Here the bus does the clock's sleeping. On AWS it adds up to at most this, over two alarms.
  const asleep = { lambdaGbSeconds: show.roundSeconds * memoryGb('triggers/contest-clock') };
  const lines: Record<string, Usage[]> = {
    [`${short(polls)} polls at the CDN`]: [times(poll.hit, polls)],
    [`${short(misses)} of them behind it`]: [times(poll.miss, misses)],
    'Page loads and sign-ups': [
      times(usageOf(visit), show.visits),
      times(usageOf(signUp), show.viewers),
    ],
    'Gifts, checkouts, the overlay and three staff pages': live,
    'Starting rounds and declaring their results': [...roundChanges, asleep].map((used) =>
      times(used, show.rounds),
    ),
    'Open sockets, sweeps and cold starts': [
      { socketMinutes: (show.viewers * show.seconds) / 60, lambdaGbSeconds: COLD_STARTS },
      times(usageOf(ping), (show.viewers * show.seconds) / PING_SECONDS),
      times(sweep, show.seconds / sweepSeconds),
    ],
  };
  const readings = MONTH_SECONDS / IDLE_READING_SECONDS;
  const sweeps = [
    times(sweep, readings),
    times(idleSweep, MONTH_SECONDS / sweepSeconds - readings),
  ];
  const fixed = { alarmMetricMonths: ALARM_METRICS, bucketGbMonths: 0.1 };
  const idle = dollarsFor(...sweeps, fixed, { tableGbMonths: 1, backupGbMonths: 1 });

  return [
    modelled('An idle month, with 1 GB in the table', idle, '$', {
      target: { under: 1 },
      detail: `the sweep is $${short(dollarsFor(...sweeps))} of it`,
    }),
    modelled('The reference show', dollarsFor(...Object.values(lines).flat()), '$', {
      target: { under: 1.5 },
      detail: `with rounds running ${short(roundShare * 100)}% of the time`,
    }),
    ...Object.entries(lines).map(([name, used]) => modelled(`  ${name}`, dollarsFor(...used), '$')),
  ];
}
