import type { SocketEvent } from '#shared/contracts/events';
import type { OverlayState, Totals } from '#shared/contracts/overlay';
import { newestContests } from '../../api/newest-contests';

/** The overlay's state, kept up to date by socket events. */
export interface Scene extends OverlayState {
  /** A push names only the guests that changed, so each total has a version of its own. */
  totalVersions: Record<string, number>;
}

function withTotals(scene: Scene, totals: Totals): Scene {
  const guests = { ...scene.totals.guests };
  const totalVersions = { ...scene.totalVersions };
  const newest = totals.version >= scene.totals.version ? totals : scene.totals;
  // Scores start afresh with each show, also for guests whom this push does not name.
  const guestShowStars =
    newest.showId === scene.totals.showId ? { ...scene.totals.guestShowStars } : {};
  for (const [id, stars] of Object.entries(totals.guests)) {
    if (totals.version < (totalVersions[id] ?? 0)) continue;
    guests[id] = stars;
    totalVersions[id] = totals.version;
    if (totals.showId === newest.showId) guestShowStars[id] = totals.guestShowStars[id] ?? 0;
  }
  return { ...scene, totalVersions, totals: { ...newest, guests, guestShowStars } };
}

/** Takes a freshly read state, but keeps totals, controls and contests that overtook it on the socket. */
export function applyState(scene: Scene | null, state: OverlayState): Scene {
  const held = scene ?? { ...state, totalVersions: {} };
  const controls = held.controls.version > state.controls.version ? held.controls : state.controls;
  return withTotals(
    { ...held, ...state, ...newestContests(held, state), controls, totals: held.totals },
    state.totals,
  );
}

export function applyEvent(scene: Scene, event: SocketEvent): Scene {
  switch (event.type) {
    case 'totals':
      return withTotals(scene, event.totals);
    case 'controls_updated':
      return event.controls.version > scene.controls.version
        ? { ...scene, controls: event.controls }
        : scene;
    case 'contests_updated':
      return { ...scene, ...newestContests(scene, event.contests) };
    case 'settings_updated':
      return { ...scene, settings: event.settings, locale: event.locale };
    case 'pinned_updated':
      return { ...scene, pinned: event.pinned };
    case 'theme_updated':
      return { ...scene, theme: event.theme };
    case 'content_updated':
      return { ...scene, starNames: event.content.stars };
    case 'organization_updated':
      return { ...scene, organization: event.organization };
    case 'lineup_updated':
      return { ...scene, show: event.show, guests: event.guests };
    case 'overlay_updated': {
      const { layout, design, soundId, videoId } = event;
      return { ...scene, layout, design, soundId, videoId };
    }
    default:
      return scene;
  }
}
