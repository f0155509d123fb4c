import { stringify } from 'csv-stringify/sync';
import type { Report } from '#shared/contracts/shows';
import { Decimal, spreadsheetCsv } from './csv';

function usd(cents: number): Decimal {
  return new Decimal((cents / 100).toFixed(2));
}

/** One table, so that a spreadsheet can filter it by section. */
export function reportCsv({ totals, guests, topSupporters, timeline, liability }: Report): string {
  const rows = [
    ['Section', 'Item', 'Count', 'Stars', 'USD', 'Share %', 'Owed today USD'],
    ['Total', 'Card payments', totals.payments, null, usd(totals.paidCents)],
    ['Total', 'Refunds and chargebacks', null, null, usd(-totals.reversedCents)],
    ['Total', 'Estimated card fees', null, null, usd(-totals.estimatedCardFeeCents)],
    ['Total', 'Net takings', null, null, usd(totals.netCents)],
    ['Total', 'Gifts to guests', totals.gifts, totals.stars, usd(totals.guestCents)],
    ['Total', 'Anonymity fees', null, totals.anonymityFeeStars],
    ['Liability', 'Unspent stars today', null, liability.stars, usd(liability.cents)],
    ...guests.map((guest) => [
      'Guest',
      guest.name,
      guest.gifts,
      guest.stars,
      usd(guest.earnedCents),
      guest.sharePercent,
      usd(guest.owedCents),
    ]),
    ...topSupporters.map(({ name, stars }) => ['Supporter', name, null, stars]),
    ...timeline.map(({ minute, stars, paidCents }) => [
      'Minute',
      minute,
      null,
      stars,
      usd(paidCents),
    ]),
  ];
  const width = rows[0]?.length ?? 0;
  return stringify(
    rows.map((row) => Array.from({ length: width }, (_, column) => row[column])),
    spreadsheetCsv,
  );
}
