import type { PublicShow } from '#shared/contracts/shows';
import { unitsPerDollar } from '#shared/currencies';
import { centsPerUnit } from '#shared/minor-units';
import { config } from '../base/config';
import { readAirRules } from '../air/air-rules';
import { topSupporters } from '../air/totals';
import { contestsOf, forViewers } from '../contests/read-contests';
import { hostingGuests } from '../guests/guests';
import { liveShow } from './live-show';
import { readOffAir } from './off-air';
import { contestsSlot } from '../store/entities/contests';
import { foldHeadSlot } from '../store/entities/fold-head';
import { designSlot } from '../store/entities/overlay';
import {
  contentSlot,
  organizationSlot,
  policiesSlot,
  rulesSlot,
  themeSlot,
} from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import { readAll } from '../store/table';

/** The CDN holds what is made of this for seconds anyway, and it is the most frequent read of a show. */
const cheaply = { stale: true };

/** It holds more than a visitor may see, until a contract's reply trims it. */
export async function readPublicShow(): Promise<PublicShow> {
  const [organization, rules, theme, content, policies, lineup, head, design, current] =
    await readAll(
      [
        organizationSlot(),
        rulesSlot(),
        themeSlot(),
        contentSlot(),
        policiesSlot(),
        lineupSlot(),
        foldHeadSlot(),
        designSlot(),
        contestsSlot(),
      ],
      cheaply,
    );
  const [guests, offAir, contests, airRules] = await Promise.all([
    hostingGuests(lineup, cheaply),
    readOffAir(lineup, rules, cheaply),
    contestsOf(current, lineup, head, cheaply),
    lineup.show && design.showTopSupporters ? readAirRules() : undefined,
  ]);
  return {
    organization,
    show: liveShow(lineup, head, design),
    ...offAir,
    ...forViewers(contests),
    guests,
    score: design.score,
    topSupporters: airRules ? topSupporters(head, lineup, airRules) : [],
    tiers: design.tiers,
    roundCents: unitsPerDollar(rules.currency) * centsPerUnit(rules.currency),
    pricing: rules,
    locale: rules,
    cardFee: rules.cardFee,
    paymentMode: config.stripeMode(),
    settings: rules,
    theme,
    content,
    published: {
      terms: Boolean(policies.terms),
      refundPolicy: Boolean(policies.refundPolicy),
      privacyNotice: Boolean(policies.privacyNotice),
      contact: Boolean(policies.contactEmail),
    },
  };
}
