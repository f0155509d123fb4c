import type { SocketEvent } from '#shared/contracts/events';
import { MAX_FRAME_BYTES } from '../services/sockets';
import type { FeedAlert } from '../store/entities/feed';

/** The alerts in as few events as fit a socket frame each. */
export function alertEvents(type: 'alerts' | 'alerts_masked', alerts: FeedAlert[]): SocketEvent[] {
  const frames: FeedAlert[][] = [];
  let room = 0;
  for (const alert of alerts) {
    const bytes = Buffer.byteLength(JSON.stringify(alert)) + 1;
    if (bytes > room) {
      frames.push([]);
      room = MAX_FRAME_BYTES - 100;
    }
    frames.at(-1)?.push(alert);
    room -= bytes;
  }
  return frames.map((frame) => ({ type, alerts: frame }));
}
