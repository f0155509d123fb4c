import { organizationRoutes } from '#shared/contracts/organization';
import { isConnected } from '../../air/sources';
import { config } from '../../base/config';
import { route } from '../../http/route';
import { isOnSale } from '../../payments/packages';
import { recentRefusal } from '../../payments/recent-refusal';
import { isCurrencyLocked } from '../../settings/currency-lock';
import { hasOwnName, isDemoGuest } from '../../settings/demo';
import { someGuest } from '../../store/entities/guests';
import { listSources } from '../../store/entities/overlay';
import {
  organizationSlot,
  packagesSlot,
  policiesSlot,
  rulesSlot,
  setUpSlot,
} from '../../store/entities/settings';
import { readAll } from '../../store/table';

export const handler = route(organizationRoutes.getSetUp, async () => {
  const [[organization, { packages }, policies, noted, rules], sources] = await Promise.all([
    readAll([organizationSlot(), packagesSlot(), policiesSlot(), setUpSlot(), rulesSlot()]),
    listSources(),
  ]);
  return {
    setUp: {
      demo: organization.demo,
      named: hasOwnName(organization),
      hasLogo: organization.logoUrl !== null,
      localeChosen: rules.localeChosen,
      currencyLocked: await isCurrencyLocked(rules),
      hasPackage: packages.some(isOnSale),
      hasGuest: await someGuest((guest) => !guest.deletedAt && !isDemoGuest(guest, organization)),
      overlayCopied: noted.overlayCopied || sources.length > 0,
      overlayConnected: sources.some(isConnected),
      testAlertSeen: sources.some((source) => source.playedTest),
      hasPolicies: Boolean(policies.terms && policies.refundPolicy && policies.contactEmail),
      paymentMode: config.stripeMode(),
      stripeRefusal: await recentRefusal(),
      dismissed: noted.dismissed,
    },
  };
});
