import type { Position } from '../queue/played-alerts';
import type { Address } from './server';

/** A source's position in the browser's own storage, which a reload cannot outrun. */
export interface Bookmark {
  read(): Position | null;
  write(position: Position): void;
}

export function bookmarkFor({ key, source }: Address): Bookmark {
  // OBS sources share one storage, and one machine may serve several installations in turn.
  const name = `ovation:played:${key.slice(-6)}:${source}`;
  return {
    read() {
      try {
        return JSON.parse(localStorage.getItem(name) ?? 'null') as Position | null;
      } catch {
        return null;
      }
    },
    write({ cursor, played }) {
      try {
        localStorage.setItem(name, JSON.stringify({ cursor, played }));
      } catch {
        // Storage is off or full. The server's copy is at most a second behind.
      }
    },
  };
}
