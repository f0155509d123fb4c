import { overlayRoutes } from '#shared/contracts/overlay';
import { readLook } from '../../air/look';
import { readStandards } from '../../air/standards';
import { airTotals } from '../../air/totals';
import { config } from '../../runtime/config';
import { route } from '../../runtime/route';
import { hostingGuests } from '../../show/guests';
import { controlsSlot } from '../../store/overlay';
import { organizationSlot, rulesSlot, themeSlot } from '../../store/settings';
import { lineupSlot } from '../../store/shows';
import { readAll } from '../../store/table';
import { foldHeadSlot } from '../../store/tallies';

export const handler = route(overlayRoutes.getOverlayState, async () => {
  const [[organization, theme, settings, controls, lineup, head], look, standards] =
    await Promise.all([
      readAll([
        organizationSlot(),
        themeSlot(),
        rulesSlot(),
        controlsSlot(),
        lineupSlot(),
        foldHeadSlot(),
      ]),
      readLook(),
      readStandards(),
    ]);
  const guests = await hostingGuests(lineup);
  return {
    ...look,
    organization,
    theme,
    settings,
    controls,
    guests,
    totals: airTotals(head, lineup, guests, standards),
    donateUrl: `${config.appUrl()}/guest-donate`,
    socketUrl: config.socketUrl(),
    lastSeq: head.lastSeq,
  };
});
