import type { Call } from './calls';

export const PARTITION_LIMITS = { readUnits: 3_000, writeUnits: 1_000 };

type Kind = keyof typeof PARTITION_LIMITS;

export type Verdict = 'done' | 'throttled' | 'conflict' | 'stale';

export interface Peak {
  partition: string;
  units: number;
}

/**
 * DynamoDB's limits, which no local engine has. A partition key gives only so many units in each
 * second, with no burst. A transaction holds its items while it lasts, and any other write to one
 * of them is cancelled, yet paid for.
 */
export class LimitedTable {
  throttles = 0;
  /** The most that any partition key was asked for in one second. */
  readonly peaks: Record<Kind, Peak> = {
    readUnits: { partition: '', units: 0 },
    writeUnits: { partition: '', units: 0 },
  };
  private readonly spent = new Map<string, number>();
  private readonly heldUntilMs = new Map<string, number>();

  /** `readAtMs` is the caller's note of when it last saw each item, and is kept up here. */
  attempt(call: Call, nowMs: number, readAtMs: Map<string, number>, lastsMs = 0): Verdict {
    if (!this.spend(call, nowMs)) return 'throttled';
    if (call.kind === 'read') {
      for (const { item } of call.uses) if (item) readAtMs.set(item, nowMs);
      return 'done';
    }

    const items = call.uses.flatMap(({ item, versioned }) =>
      item ? [{ item, versioned, writtenAtMs: this.heldUntilMs.get(item) ?? -Infinity }] : [],
    );
    if (items.some(({ writtenAtMs }) => writtenAtMs > nowMs)) return 'conflict';
    const isStale = ({ item, versioned, writtenAtMs }: (typeof items)[number]): boolean =>
      versioned === true && writtenAtMs > (readAtMs.get(item) ?? Infinity);
    if (items.some(isStale)) return 'stale';

    const holdMs = call.kind === 'transaction' ? lastsMs : 0;
    for (const { item } of items) {
      this.heldUntilMs.set(item, nowMs + holdMs);
      readAtMs.set(item, nowMs + holdMs);
    }
    return 'done';
  }

  private spend({ kind: callKind, uses }: Call, nowMs: number): boolean {
    const kind = callKind === 'read' ? 'readUnits' : 'writeUnits';
    const asked = new Map<string, number>();
    for (const use of uses) {
      const { partition } = use;
      const account = `${Math.floor(nowMs / 1000)} ${kind} ${partition}`;
      const units = (asked.get(account) ?? this.spent.get(account) ?? 0) + use[kind];
      asked.set(account, units);
      if (units > this.peaks[kind].units) this.peaks[kind] = { partition, units };
    }
    if ([...asked.values()].some((units) => units > PARTITION_LIMITS[kind])) {
      this.throttles++;
      return false;
    }
    for (const [account, units] of asked) this.spent.set(account, units);
    return true;
  }
}
