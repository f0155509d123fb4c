import * as z from 'zod';
import { content, theme } from './appearance';
import { contests } from './contests';
import { publicGuest } from './guests';
import { organization } from './organization';
import { alert, controls, design, layout, totals } from './overlay';
import { pricing, publicSettings } from './settings';
import { liveShow } from './shows';
import { cardFee, locale } from './locale';

/**
 * Overlays connect with `?key=`, signed-in users with `?token=`. Moderators and above are `staff`,
 * and `user` is one person's own sockets.
 */
export type Audience = 'overlay' | 'staff' | 'viewer' | 'user';

const everyone: Audience[] = ['overlay', 'staff', 'viewer'];

function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  to: Audience[],
  summary: string,
  shape: Shape,
) {
  return { type, to, summary, schema: z.object({ ...shape, type: z.literal(type) }) };
}

/** Every message that the server sends over the socket, as JSON text. */
export const socketEvents = [
  event('alerts', ['overlay', 'staff'], 'New alerts. On a gap, read the feed', {
    alerts: z.array(alert),
  }),
  event(
    'alerts_masked',
    ['overlay'],
    'A new filter word masks these earlier alerts: replace any that wait',
    { alerts: z.array(alert) },
  ),
  event('totals', ['overlay', 'staff'], 'Running totals, for the guests that changed', { totals }),
  event('controls_updated', ['overlay', 'staff'], 'Pause, skip, mute or clear', { controls }),
  event('pinned_updated', ['overlay', 'staff'], 'The message that is pinned on screen, if any', {
    pinned: alert.nullable(),
  }),
  event('monitor_updated', ['staff'], 'A part of the control room changed: fetch it again', {
    part: z.enum(['mode', 'pending', 'air', 'bans', 'messages']),
  }),
  event('settings_updated', everyone, 'Settings or pricing changed', {
    settings: publicSettings,
    pricing,
    locale,
    cardFee,
  }),
  event('theme_updated', everyone, 'The theme changed', { theme }),
  event('organization_updated', everyone, 'The name or logo changed', { organization }),
  event('content_updated', everyone, 'The page text or the name for stars changed', { content }),
  event('lineup_updated', everyone, 'The show or its guests changed, or stars were cleared', {
    show: liveShow.nullable(),
    guests: z.array(publicGuest),
  }),
  event('overlay_updated', everyone, "The overlay's layout, design or media changed", {
    layout,
    design,
    soundId: z.string().nullable(),
    videoId: z.string().nullable(),
  }),
  event(
    'contests_updated',
    everyone,
    'A round, poll or milestone changed. Only overlays and staff also get it for every gift',
    { contests },
  ),
  event('packages_updated', ['staff', 'viewer'], 'The packages changed: fetch them again', {}),
  event('balance_updated', ['user'], 'Your balance changed. Ignore a lower `version`', {
    stars: z.int(),
    version: z.int(),
  }),
  event('pong', everyone, 'The answer to any message. Send `ping` to keep the socket open', {}),
];

export type SocketEvent = z.infer<(typeof socketEvents)[number]['schema']>;
