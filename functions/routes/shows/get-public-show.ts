import { showRoutes } from '#shared/contracts/shows';
import { config } from '../../base/config';
import { route } from '../../http/route';
import { hostingGuests } from '../../guests/guests';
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
  const [organization, rules, theme, content, policies, lineup] = await readAll(
    [organizationSlot(), rulesSlot(), themeSlot(), contentSlot(), policiesSlot(), lineupSlot()],
    cheaply,
  );
  return {
    organization,
    guests: await hostingGuests(lineup, cheaply),
    pricing: rules,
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
