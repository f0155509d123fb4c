import { stringify } from 'csv-stringify/sync';
import type { Locale } from '#shared/contracts/locale';
import type { Report } from '#shared/contracts/shows';
import { localTime } from '#shared/local-time';
import { reportedShare } from '#shared/owed';
import { moneyCell, spreadsheetCsv } from './csv';

function resultRows(
  section: string,
  title: string,
  sides: Omit<Report['rounds'][number]['sides'][number], 'guestIds'>[],
  winner: number | null,
): (string | number | null)[][] {
  return sides.flatMap(({ name, stars, reversedLaterStars }, index) => {
    const item = title ? `${title}: ${name}` : name;
    const row = [section, index === winner ? `${item} (won)` : item, null, stars];
    const since = [section, `${item} (reversed after the result)`, null, -reversedLaterStars];
    return reversedLaterStars ? [row, since] : [row];
  });
}

/** One table, so that a spreadsheet can filter it by section. */
export function reportCsv(
  { totals, guests, topSupporters, timeline, liability, rounds, polls, milestones }: Report,
  { currency, timeZone }: Locale,
): string {
  const { outside } = totals;
  const code = currency.toUpperCase();
  const money = (cents: number) => moneyCell(cents, currency);
  const rows = [
    ['Section', 'Item', 'Count', 'Stars', code, 'Share %', `Owed today ${code}`, 'Local time'],
    ['Total', 'Card payments', totals.payments, null, money(totals.paidCents)],
    ...(totals.coveredFeeCents
      ? [['Total', 'Of which fees covered by tippers', null, null, money(totals.coveredFeeCents)]]
      : []),
    ['Total', 'Refunds and chargebacks', null, null, money(-totals.reversedCents)],
    ['Total', 'Estimated card fees', null, null, money(-totals.estimatedCardFeeCents)],
    ['Total', 'Net takings', null, null, money(totals.netCents)],
    ['Total', 'Gifts to guests', totals.gifts, totals.stars, money(totals.guestCents)],
    ...(totals.showOwnStars ? [['Total', 'Given to the show', null, totals.showOwnStars]] : []),
    ...(outside.tips
      ? [['Total', 'Outside tips', outside.tips, outside.stars, money(outside.valueCents)]]
      : []),
    ['Total', 'Anonymity fees', null, totals.anonymityFeeStars],
    ['Liability', 'Unspent stars today', null, liability.stars, money(liability.cents)],
    ...(liability.debtStars
      ? [['Liability', 'Wallets in debt today', null, liability.debtStars, null]]
      : []),
    ...guests.map((guest) => [
      'Guest',
      guest.name,
      guest.gifts,
      guest.stars,
      money(guest.earnedCents),
      reportedShare(guest),
      money(guest.owedCents),
    ]),
    ...topSupporters.map(({ name, stars }) => ['Supporter', name, null, stars]),
    ...rounds.flatMap(({ title, sides, winner }, index) =>
      resultRows(`Round ${index + 1}`, title, sides, winner),
    ),
    ...polls.flatMap(({ question, options, winner }, index) => {
      const sides = options.map((option) => ({ ...option, name: option.text }));
      return resultRows(`Poll ${index + 1}`, question, sides, winner);
    }),
    ...milestones.map(({ label, stars, reachedAt }) => [
      reachedAt ? 'Milestone reached' : 'Milestone not reached',
      label,
      null,
      stars,
    ]),
    ...timeline.map(({ minute, stars, paidCents }) => [
      'Minute',
      minute,
      null,
      stars,
      money(paidCents),
      null,
      null,
      localTime(minute, timeZone),
    ]),
  ];
  const width = rows[0]?.length ?? 0;
  return stringify(
    rows.map((row) => Array.from({ length: width }, (_, column) => row[column])),
    spreadsheetCsv,
  );
}
