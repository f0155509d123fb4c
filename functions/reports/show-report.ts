import type { Report } from '#shared/contracts/shows';
import { dueCents, NOTHING } from '#shared/owed';
import { readAirRules } from '../air/air-rules';
import { notFound } from '../base/refusal';
import { contestReport } from '../contests/report';
import { readGuests } from '../guests/guests';
import { readClearedShows, showEarningsOf } from '../guests/open-shows';
import { listScores } from '../guests/show-scores';
import { outsideTallies } from '../store/entities/outside-tips';
import { lineupSlot, showSlot } from '../store/entities/shows';
import { readAll } from '../store/table';
import {
  minuteTallies,
  sharedTallies,
  showGuestTallies,
  supporterTallies,
} from '../store/entities/tallies';
import { liability } from './liability';

const TOP_SUPPORTERS = 10;

function sum<Name extends string>(rows: Record<Name, number>[], name: Name): number {
  return rows.reduce((total, row) => total + row[name], 0);
}

/** Made from the fold's tallies, so it takes no longer for a busier show. */
export async function showReport(showId: string): Promise<Report> {
  const [[show, lineup, outside], inShow, earnings, shared, minutes, supporters, airRules] =
    await Promise.all([
      readAll([showSlot(showId), lineupSlot(), outsideTallies.slot('all', showId)]),
      listScores(showId),
      showGuestTallies.list(showId),
      sharedTallies.list(showId),
      minuteTallies.list(showId),
      supporterTallies.list(showId),
      readAirRules(),
    ]);
  if (!show) throw notFound('That show');

  const panel = await readGuests(
    [...new Set([...inShow.keys(), ...(show.guestIds ?? [])])],
    lineup,
  );
  const cleared = await readClearedShows(panel);
  const guests = panel.map((guest, at) => {
    const score = inShow.get(guest.id) ?? { ...NOTHING, gifts: 0 };
    return {
      id: guest.id,
      name: guest.name,
      gifts: score.gifts,
      stars: score.stars,
      ...showEarningsOf(guest, score, cleared[at]?.byShow[showId]),
      owedCents: dueCents(guest.owed, guest.sharePercent),
    };
  });

  return {
    show,
    ...(await contestReport(showId)),
    totals: {
      // A gift to the whole panel counts once here, and once for each of its guests below.
      gifts: sum([...earnings, ...shared], 'gifts'),
      stars: sum(guests, 'stars'),
      showOwnStars: shared.find(({ key }) => key.sk === 'show')?.stars ?? 0,
      anonymityFeeStars: sum([...earnings, ...shared], 'feeStars'),
      outside: {
        tips: outside.tips,
        stars: outside.stars,
        valueCents: Math.floor(outside.valueMillicents / 1000),
      },
      payments: sum(minutes, 'payments'),
      paidCents: sum(minutes, 'paidCents'),
      coveredFeeCents: sum(minutes, 'coveredFeeCents'),
      reversedCents: sum(minutes, 'reversedCents'),
      estimatedCardFeeCents: sum(minutes, 'cardFeeCents'),
      netCents:
        sum(minutes, 'paidCents') - sum(minutes, 'reversedCents') - sum(minutes, 'cardFeeCents'),
      guestCents: sum(guests, 'earnedCents'),
    },
    timeline: minutes
      .filter(({ stars, paidCents }) => stars > 0 || paidCents > 0)
      .map(({ key, stars, paidCents }) => ({ minute: key.sk, stars, paidCents })),
    guests: guests.sort((a, b) => b.stars - a.stars),
    topSupporters: supporters
      .flatMap(({ about: { supporter }, stars }) =>
        supporter && stars > 0 && !airRules.hidesSupporter(supporter)
          ? [{ name: supporter.name, stars }]
          : [],
      )
      .sort((a, b) => b.stars - a.stars)
      .slice(0, TOP_SUPPORTERS),
    liability: await liability(),
  };
}
