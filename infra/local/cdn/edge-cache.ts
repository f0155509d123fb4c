import type { Reply } from '../http';

const MAX_ENTRIES = 1_000;

interface Entry {
  reply: Promise<Reply>;
  expiresAt: number;
}

function sharedSeconds({ status, headers }: Reply): number {
  const seconds = /\bs-maxage=(\d+)/.exec(String(headers?.['cache-control']))?.[1];
  return status === 200 ? Number(seconds ?? 0) : 0;
}

/** Keeps a reply for its `s-maxage`. Misses that overlap share one request to the origin. */
export class EdgeCache {
  private readonly entries = new Map<string, Entry>();

  async get(key: string, askOrigin: () => Promise<Reply>): Promise<Reply> {
    let entry = this.entries.get(key);
    const hit = entry !== undefined && entry.expiresAt > Date.now();
    if (!entry || !hit) {
      if (this.entries.size >= MAX_ENTRIES) this.clear();
      const fresh = { reply: askOrigin(), expiresAt: Infinity };
      this.entries.set(key, (entry = fresh));
      fresh.reply.then(
        (reply) => (fresh.expiresAt = Date.now() + sharedSeconds(reply) * 1000),
        () => (fresh.expiresAt = 0),
      );
    }
    const reply = await entry.reply;
    return { ...reply, headers: { ...reply.headers, 'x-cache': hit ? 'Hit' : 'Miss' } };
  }

  clear(): void {
    this.entries.clear();
  }
}
