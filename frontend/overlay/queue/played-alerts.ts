import type { Progress } from '#shared/contracts/overlay';

export type Position = Pick<Progress, 'cursor' | 'played'>;

/** The numbers of the alerts that a source is done with, as sorted ranges that do not touch. */
export class PlayedAlerts {
  private ranges: [number, number][] = [[0, 0]];

  constructor(...positions: Position[]) {
    for (const { cursor, played } of positions) {
      this.add(0, cursor);
      for (const [first, last] of played) this.add(first, last);
    }
  }

  add(first: number, last: number = first): void {
    if (last < first) return;
    const before = this.ranges.filter(([, end]) => end < first - 1);
    const after = this.ranges.filter(([start]) => start > last + 1);
    const touched = this.ranges.slice(before.length, this.ranges.length - after.length);
    const start = Math.min(first, touched[0]?.[0] ?? first);
    const end = Math.max(last, touched.at(-1)?.[1] ?? last);
    this.ranges = [...before, [start, end], ...after];
  }

  has(seq: number): boolean {
    return this.ranges.some(([start, end]) => start <= seq && seq <= end);
  }

  get position(): Position {
    return { cursor: this.ranges[0]?.[1] ?? 0, played: this.ranges.slice(1) };
  }
}
