import { payoutRoutes } from '#shared/contracts/payouts';
import { dueCents } from '#shared/owed';
import { withTotals } from '../../guests/guests';
import { readClearedShows } from '../../guests/open-shows';
import { route } from '../../http/route';
import { oneList, wholeLists } from '../../payouts/earnings-lists';
import { organizationSlot, rulesSlot } from '../../store/entities/settings';
import { readAll } from '../../store/table';

export const handler = route(payoutRoutes.getEarnings, async ({ caller, query }) => {
  const { list, resume } = query;
  const [guest, [organization, locale], lists] = await Promise.all([
    withTotals(caller),
    readAll([organizationSlot(), rulesSlot()]),
    list ? oneList(caller.id, list, resume) : wholeLists(caller.id, resume),
  ]);
  const [cleared] = await readClearedShows([guest]);
  const shows = Object.values(cleared?.byShow ?? {});
  return {
    organization,
    locale,
    guest,
    earnedStars: guest.totalStars,
    reversedStars: guest.reversedStars,
    paidStars: guest.starsUsed,
    writtenOffStars: guest.starsCleared - guest.starsUsed,
    paidCents: shows.reduce((sum, { paidCents }) => sum + paidCents, 0),
    owedStars: guest.owed.stars,
    owedCents: dueCents(guest.owed, guest.sharePercent),
    sharePercent: guest.sharePercent,
    mixedShares: guest.owed.premiumMillicents !== 0,
    ...lists,
  };
});
