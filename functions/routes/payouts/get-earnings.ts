import { payoutRoutes } from '#shared/contracts/payouts';
import { payoutCents } from '#shared/money';
import { airedMessages } from '../../air/aired-messages';
import { readAirRules } from '../../air/air-rules';
import { badInput } from '../../base/refusal';
import { route } from '../../http/route';
import { appearancesOf, withTotals } from '../../guests/guests';
import { listStatements } from '../../store/entities/guests';
import { take } from '../../store/query';
import { organizationSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

const MESSAGES_PER_PAGE = 50;

export const handler = route(payoutRoutes.getEarnings, async ({ caller, query }) => {
  if (query.resume && !/^\d{1,15}$/.test(query.resume))
    throw badInput('resume must come from an earlier reply.');
  const beforeSeq = query.resume ? Number(query.resume) : undefined;
  const [guest, organization, appearances, statements, messages] = await Promise.all([
    withTotals(caller),
    read(organizationSlot()),
    appearancesOf(caller.id),
    listStatements(caller.id),
    readAirRules().then((airRules) =>
      take(airedMessages(caller.id, airRules, beforeSeq), MESSAGES_PER_PAGE + 1),
    ),
  ]);
  return {
    organization,
    guest,
    earnedStars: guest.totalStars,
    owedStars: guest.owed.stars,
    owedCents: payoutCents(guest.owed, guest.owed.stars, guest.sharePercent),
    sharePercent: guest.sharePercent,
    appearances,
    statements,
    messages: messages.slice(0, MESSAGES_PER_PAGE),
    resume:
      messages.length > MESSAGES_PER_PAGE
        ? String(messages[MESSAGES_PER_PAGE - 1]?.seq)
        : undefined,
  };
});
