import { overlayRoutes } from '#shared/contracts/overlay';
import { readLook } from '../../air/look';
import { readAirRules } from '../../air/air-rules';
import { readPinned } from '../../air/pin';
import { airTotals } from '../../air/totals';
import { config } from '../../base/config';
import { readContests } from '../../contests/read-contests';
import { route } from '../../http/route';
import { hostingGuests } from '../../guests/guests';
import { readScene } from '../../scenes/scenes';
import { overlayMediaOf } from '../../media/overlay-media';
import { liveShow } from '../../shows/live-show';
import { controlsSlot } from '../../store/entities/overlay';
import { contentSlot, organizationSlot, rulesSlot, themeSlot } from '../../store/entities/settings';
import { lineupSlot } from '../../store/entities/shows';
import { soundsSlot } from '../../store/entities/sounds';
import { readAll } from '../../store/table';
import { foldHeadSlot } from '../../store/entities/fold-head';

export const handler = route(overlayRoutes.getOverlayState, async ({ query }) => {
  const [[organization, theme, settings, controls, lineup, head, sounds, content], look, airRules] =
    await Promise.all([
      readAll([
        organizationSlot(),
        themeSlot(),
        rulesSlot(),
        controlsSlot(),
        lineupSlot(),
        foldHeadSlot(),
        soundsSlot(),
        contentSlot(),
      ]),
      readLook(),
      readAirRules(),
    ]);
  const [guests, scene, contests] = await Promise.all([
    hostingGuests(lineup),
    readScene(query.scene),
    readContests(),
  ]);
  return {
    ...look,
    scene,
    organization,
    theme,
    settings,
    locale: settings,
    controls,
    pinned: await readPinned(airRules),
    show: liveShow(lineup, head, look.design),
    ...contests,
    guests,
    totals: airTotals(head, lineup, guests, airRules),
    media: overlayMediaOf(sounds),
    starNames: content.stars,
    donateUrl: `${config.appUrl()}/guest-donate`,
    socketUrl: config.socketUrl(),
    lastSeq: head.lastSeq,
  };
});
