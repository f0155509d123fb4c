import { payoutRoutes } from '#shared/contracts/payouts';
import { payoutCents } from '#shared/money';
import { riskyStars } from '../../reports/risky-stars';
import { route } from '../../http/route';
import { allGuests } from '../../guests/guests';
import { listLatestStatements } from '../../store/entities/guests';

const LATEST_STATEMENTS = 50;

export const handler = route(payoutRoutes.listPayouts, async () => {
  const [guests, risks, statements] = await Promise.all([
    allGuests(),
    riskyStars(),
    listLatestStatements(LATEST_STATEMENTS),
  ]);
  const due = guests
    .filter(({ deletedAt, owed }) => !deletedAt || owed.stars !== 0)
    .map((guest) => ({
      guest,
      deleted: guest.deletedAt !== null,
      hasLink: guest.linkHash !== null,
      ...guest.owed,
      amountCents: payoutCents(guest.owed, guest.owed.stars, guest.sharePercent),
      disputedStars: risks.disputedStars.get(guest.id) ?? 0,
      unfundedStars: risks.unfundedStars.get(guest.id) ?? 0,
    }));
  return { due, debts: risks.debts, statements };
});
