import { ApiError } from '../../base/api-error';
import { PlayedAlerts, type Position } from '../queue/played-alerts';
import type { Server } from './server';

/** Answers that a quick retry would not change. */
export const REFUSALS = [400, 404, 409];

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** All that the server or a bookmark knows to have played. `lastSeq` is the newest alert's number. */
export async function resume(
  server: Server,
  readBookmarks: () => (Position | null)[],
  lastSeq: number,
): Promise<PlayedAlerts> {
  const saved = await server.openSource().catch((error: unknown) => {
    // The server refuses this source's name, or has too many: play on without its memory.
    if (!hasStatus(error, ...REFUSALS)) throw error;
  });
  // A mark past the newest alert is from before the table was restored or emptied.
  const known = [saved, ...readBookmarks().filter((mark) => mark && mark.cursor <= lastSeq)];
  const positions = known.flatMap((position) => position ?? []);
  return new PlayedAlerts(
    ...(positions.length > 0 ? positions : [{ cursor: lastSeq, played: [] }]),
  );
}
