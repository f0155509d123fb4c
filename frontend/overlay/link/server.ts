import type { OverlayState, Progress } from '#shared/contracts/overlay';
import { api } from '../../api/client';
import { keepConnected, type SocketListener, type SocketPace } from '../../api/keep-connected';
import type { Position } from '../queue/played-alerts';
import type { FeedPage } from './feed';

/** A call that hangs holds up the next one, so give up well before the client's own timeout. */
const TIMEOUT_MS = 8_000;
/** The most ranges that the server stores. */
const MAX_RANGES = 2_000;
/** Quick, as a dead line keeps alerts off the air. */
const PACE: SocketPace = { pingMs: 20_000, firstRetryMs: 500, longestRetryMs: 3_000 };

export interface Address {
  key: string;
  source: string;
  /** A scene's name or id. Empty for the default scene. */
  scene: string;
  muted: boolean;
}

/** All that a source says to the server. */
export interface Server {
  readState(): Promise<OverlayState>;
  readFeed(after: number): Promise<FeedPage>;
  openSource(): Promise<Position>;
  /** Resolves to the newest alert's number. */
  saveProgress(progress: Progress): Promise<number>;
  /** Returns what closes the socket. */
  listen(socketUrl: string, listener: SocketListener): () => void;
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  return {
    key: query.get('key')?.trim() ?? '',
    source: query.get('source')?.trim().toLowerCase() || 'main',
    scene: query.get('scene')?.trim() ?? '',
    muted: /^(?:1|true|yes|on|)$/i.test(query.get('muted')?.trim() ?? 'no'),
  };
}

export function serverAt({ key, source, scene }: Address): Server {
  const request = () => ({
    query: { key },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const params = { source };
  return {
    readState: () => api('GET /api/overlay/state', { ...request(), query: { key, scene } }),
    readFeed: (after) => api('GET /api/overlay/alerts', { ...request(), query: { key, after } }),
    async openSource() {
      return (await api('POST /api/overlay/sources/{source}', { ...request(), params })).progress;
    },
    async saveProgress(progress) {
      const body = { ...progress, played: progress.played.slice(0, MAX_RANGES) };
      const reply = await api('PUT /api/overlay/sources/{source}', { ...request(), params, body });
      return reply.lastSeq;
    },
    listen: (socketUrl, listener) =>
      keepConnected(`${socketUrl}?${new URLSearchParams({ key })}`, PACE, listener),
  };
}
