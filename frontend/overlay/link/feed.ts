import type { Alert } from '#shared/contracts/overlay';
import type { AlertQueue } from '../queue/alert-queue';

export interface FeedPage {
  alerts: Alert[];
  cursor: number;
  more: boolean;
}

/** Hands each alert to the queue once and in order, however the socket and the reads overlap. */
export class Feed {
  constructor(
    /** The number of the newest alert handed over. */
    public cursor: number,
    private readonly queue: Pick<AlertQueue, 'receive' | 'passOver'>,
  ) {}

  /** Takes a push from the socket. False means that there is a gap before it: read the feed. */
  takePush(alerts: Alert[]): boolean {
    const fresh = alerts.filter(({ seq }) => seq > this.cursor);
    if (fresh.some(({ seq }, index) => seq !== this.cursor + 1 + index)) return false;
    this.cursor += fresh.length;
    if (fresh.length > 0) this.queue.receive(fresh);
    return true;
  }

  /** Takes a read from the cursor. Whatever it leaves out has expired. */
  takePage(page: FeedPage): void {
    const fresh = page.alerts.filter(({ seq }) => seq > this.cursor);
    for (const { seq } of fresh) {
      this.queue.passOver(this.cursor + 1, seq - 1);
      this.cursor = seq;
    }
    this.queue.passOver(this.cursor + 1, page.cursor);
    this.cursor = Math.max(this.cursor, page.cursor);
    this.queue.receive(fresh);
  }
}
