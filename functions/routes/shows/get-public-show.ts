import { showRoutes } from '#shared/contracts/shows';
import { config } from '../../base/config';
import { readAirRules } from '../../air/air-rules';
import { topSupporters } from '../../air/totals';
import { route } from '../../http/route';
import { hostingGuests } from '../../guests/guests';
import { liveShow } from '../../shows/live-show';
import { readOffAir } from '../../shows/off-air';
import { foldHeadSlot } from '../../store/entities/fold-head';
import { designSlot } from '../../store/entities/overlay';
import {
  contentSlot,
  organizationSlot,
  policiesSlot,
  rulesSlot,
  themeSlot,
} from '../../store/entities/settings';
import { lineupSlot } from '../../store/entities/shows';
import { readAll } from '../../store/table';

/** The CDN holds this reply for two seconds anyway, and it is the most frequent read of a show. */
const cheaply = { stale: true };

export const handler = route(showRoutes.getPublicShow, async () => {
  const [organization, rules, theme, content, policies, lineup, head, design] = await readAll(
    [
      organizationSlot(),
      rulesSlot(),
      themeSlot(),
      contentSlot(),
      policiesSlot(),
      lineupSlot(),
      foldHeadSlot(),
      designSlot(),
    ],
    cheaply,
  );
  const [guests, offAir, airRules] = await Promise.all([
    hostingGuests(lineup, cheaply),
    readOffAir(lineup, rules, cheaply),
    lineup.show && design.showTopSupporters ? readAirRules() : undefined,
  ]);
  return {
    organization,
    show: liveShow(lineup, head, design),
    ...offAir,
    guests,
    score: design.score,
    topSupporters: airRules ? topSupporters(head, lineup, airRules) : [],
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
      contact: Boolean(policies.contactEmail),
    },
  };
});
