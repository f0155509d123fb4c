import type { Alert } from '#shared/contracts/overlay';

/** Matches the length of the `leave` animation in stage/alert.css. */
export const EXIT_MS = 300;

/** One stay on the screen: a single alert, or the gifts of a combo. */
export interface Turn {
  /** The number of the gift that opened it. */
  key: number;
  gifts: Alert[];
  startedAt: number;
  /** When a gift last joined it on screen. */
  grewAt: number;
  /** It stays at least until then, as its message is being read aloud. */
  keptUntil?: number;
  leftAt?: number;
}

/** Turns that take a fixed number of places on the screen, first come first served. */
export class Lane {
  waiting: Turn[] = [];
  showing: Turn[] = [];

  constructor(
    private readonly places: number,
    private readonly endOf: (turn: Turn) => number,
  ) {}

  get live(): Turn[] {
    return this.showing.filter((turn) => turn.leftAt === undefined);
  }

  get waitingGifts(): number {
    return this.waiting.reduce((count, turn) => count + turn.gifts.length, 0);
  }

  /** When `advance` next has work, or Infinity. */
  get dueAt(): number {
    const due = (turn: Turn): number =>
      turn.leftAt === undefined ? this.endOf(turn) : turn.leftAt + EXIT_MS;
    return Math.min(...this.showing.map(due));
  }

  enqueue(gift: Alert): void {
    this.waiting.push({ key: gift.seq, gifts: [gift], startedAt: 0, grewAt: 0 });
  }

  /** Ends the turns whose time is up and fills the free places. Returns the turns that start. */
  advance(now: number, paused: boolean): Turn[] {
    for (const turn of this.live) if (now >= this.endOf(turn)) turn.leftAt = now;
    this.showing = this.showing.filter((turn) => now < (turn.leftAt ?? Infinity) + EXIT_MS);
    const starting = paused ? [] : this.waiting.splice(0, this.places - this.showing.length);
    for (const turn of starting) turn.startedAt = turn.grewAt = now;
    this.showing.push(...starting);
    return starting;
  }

  dismiss(now: number): void {
    for (const turn of this.live) turn.leftAt = now;
  }

  replace(revised: Map<number, Alert>): void {
    for (const turn of [...this.waiting, ...this.showing]) {
      turn.gifts = turn.gifts.map((gift) => revised.get(gift.seq) ?? gift);
    }
  }

  /** Takes gifts off the screen and out of the line at once. A combo plays on without them. */
  withdraw(unwanted: (gift: Alert) => boolean): void {
    const keepRest = (turn: Turn): boolean => {
      turn.gifts = turn.gifts.filter((gift) => !unwanted(gift));
      return turn.gifts.length > 0;
    };
    this.waiting = this.waiting.filter(keepRest);
    this.showing = this.showing.filter(keepRest);
  }
}
