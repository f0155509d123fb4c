import type { Position } from '../queue/played-alerts';
import type { Address } from './server';

/** A source's position in the browser's own storage, which a reload cannot outrun. */
export interface Bookmark {
  read(): Position | null;
  /** The position that a source of any name wrote last: what this OBS has put on the stream. */
  readLatest(): Position | null;
  write(position: Position): void;
}

function readPosition(name: string): Position | null {
  try {
    return JSON.parse(localStorage.getItem(name) ?? 'null') as Position | null;
  } catch {
    return null;
  }
}

export function bookmarkFor({ key, source }: Address): Bookmark {
  // OBS sources share one storage, and one machine may serve several installations in turn.
  const latest = `ovation:played:${key.slice(-6)}`;
  const own = `${latest}:${source}`;
  return {
    read: () => readPosition(own),
    readLatest: () => readPosition(latest),
    write({ cursor, played }) {
      try {
        for (const name of [own, latest])
          localStorage.setItem(name, JSON.stringify({ cursor, played }));
      } catch {
        // Storage is off or full. The server's copy is at most a second behind.
      }
    },
  };
}
