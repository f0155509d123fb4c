import { payoutRoutes } from '#shared/contracts/payouts';
import { payoutCents } from '#shared/money';
import { guestMessages } from '../../air/kept-messages';
import { readAirRules } from '../../air/air-rules';
import { badInput } from '../../base/refusal';
import { route } from '../../http/route';
import { appearancesOf, withTotals } from '../../guests/guests';
import { placeOf, type KeptMessage } from '../../store/entities/feed';
import { listStatements } from '../../store/entities/guests';
import { take } from '../../store/query';
import { organizationSlot, rulesSlot } from '../../store/entities/settings';
import { readAll } from '../../store/table';

const MESSAGES_PER_PAGE = 50;

function resumeAfter({ seq, unaired }: KeptMessage): string {
  return unaired ? `${seq}.${unaired}` : String(seq);
}

function readResume(resume: string): string {
  const [, seq, unaired = 0] = /^(\d{1,15})(?:\.(\d{1,15}))?$/.exec(resume) ?? [];
  if (!seq) throw badInput('resume must come from an earlier reply.');
  return placeOf({ seq: Number(seq), unaired: Number(unaired) });
}

export const handler = route(payoutRoutes.getEarnings, async ({ caller, query }) => {
  const before = query.resume ? readResume(query.resume) : undefined;
  const [guest, [organization, locale], appearances, statements, messages] = await Promise.all([
    withTotals(caller),
    readAll([organizationSlot(), rulesSlot()]),
    appearancesOf(caller.id),
    listStatements(caller.id),
    readAirRules().then((airRules) =>
      take(guestMessages(caller.id, airRules, before), MESSAGES_PER_PAGE + 1),
    ),
  ]);
  const [last, beyond] = messages.slice(MESSAGES_PER_PAGE - 1);
  return {
    organization,
    locale,
    guest,
    earnedStars: guest.totalStars,
    owedStars: guest.owed.stars,
    owedCents: payoutCents(guest.owed, guest.owed.stars, guest.sharePercent),
    sharePercent: guest.sharePercent,
    appearances,
    statements,
    messages: messages.slice(0, MESSAGES_PER_PAGE),
    resume: last && beyond && resumeAfter(last),
  };
});
