import { ENTRIES_PER_PASS, type FoldSteps } from '#functions/fold/take-turns';
import { leaseState, type Lease } from '#functions/store/entities/fold-lease';
import type { Key } from '#functions/store/keys';
import { keyText } from '#functions/store/keys';
import { Contention, inGroups } from '#functions/store/table';
import type { Call } from './calls';
import type { Batch, Design } from './design';
import { isEntry, type Replayer, type Seen } from './replayer';

/**
 * After its last transaction, a fold waits for one push of alerts and then one of totals. No
 * measurement of these was found, so each is assumed to take more than a write's 99th percentile.
 */
const PUSHES_MS = 40;

export interface Gift {
  key: Key;
  acceptedMs: number;
  foldedMs: number;
}

/** The table as the folds see it. Each of their steps costs what the recorded one did. */
export class ModelledFold {
  /** Oldest first. */
  readonly gifts: Gift[] = [];
  private lease: Lease = { holder: null, renewedMs: -Infinity };
  private holders = 0;
  /** How many of the oldest gifts the index lists no more. */
  private leftIndex = 0;

  constructor(
    private readonly design: Design,
    private readonly replayer: Replayer,
    private readonly indexLagMs: number,
  ) {}

  accept(): Key {
    const key = { pk: 'gift', sk: String(this.gifts.length) };
    this.gifts.push({ key, acceptedMs: this.nowMs, foldedMs: Infinity });
    return key;
  }

  /** The steps of one call of the product's `foldInTurn`. */
  steps(): FoldSteps<Gift> {
    const holder = String(this.holders++);
    return {
      look: (keys) => this.look(keys),
      fold: (waiting) => this.fold(waiting),
      due: (except) => this.due(except),
      takeLease: () =>
        this.changeLease(
          holder,
          (lease) => lease.holder === holder || leaseState(lease, this.nowMs) !== 'running',
        ),
      endLease: async () => void (await this.changeLease(null, (lease) => lease.holder === holder)),
      nowMs: () => this.nowMs,
      pause: (ms) => this.replayer.timeline.wait(ms),
    };
  }

  private get nowMs(): number {
    return this.replayer.timeline.nowMs;
  }

  private get largest(): Batch {
    return this.design.batches.at(-1) as Batch;
  }

  /** A batch costs what the next larger recorded one did. */
  private batchOf({ length }: unknown[]): Batch {
    return this.design.batches.find(({ entries }) => entries >= length) ?? this.largest;
  }

  private async look(keys: Key[]): Promise<{ waiting: Gift[]; leased: boolean }> {
    const waiting = [...new Set(keys.map(({ sk }) => this.gifts[Number(sk)] as Gift))]
      .filter(({ foldedMs }) => foldedMs > this.nowMs)
      .sort((a, b) => a.acceptedMs - b.acceptedMs);
    const leased = leaseState(this.lease, this.nowMs) === 'running';
    for (const group of inGroups(keys, this.largest.entries))
      await this.replayer.replay(this.batchOf(group).look);
    return { waiting, leased };
  }

  private async due(except: Set<string>): Promise<Key[]> {
    const asOfMs = this.nowMs - this.indexLagMs;
    while ((this.gifts[this.leftIndex]?.foldedMs ?? Infinity) <= asOfMs) this.leftIndex++;
    const listed = this.gifts
      .slice(this.leftIndex)
      .filter(({ acceptedMs, foldedMs }) => acceptedMs <= asOfMs && foldedMs > asOfMs)
      .map(({ key }) => key);
    const groups = inGroups(listed, this.largest.entries);
    await Promise.all(
      (groups.length > 0 ? groups : [listed]).map((rows) =>
        this.replayer.replay(this.batchOf(rows).due),
      ),
    );
    return listed.filter((key) => !except.has(keyText(key))).slice(0, ENTRIES_PER_PASS);
  }

  private async fold(waiting: Gift[]): Promise<void> {
    // Supporters' backlogs are cleared in a chain of their own, which the fold waits for at its end.
    let following: Promise<unknown> = Promise.resolve();
    for (const group of inGroups(waiting, this.largest.entries)) {
      const { fold, followers } = this.batchOf(group);
      const seen: Seen = new Map();
      for (const step of this.replayer.stepsOf(fold)) {
        const batch = step.find(({ kind, uses }) => kind === 'transaction' && uses.some(isEntry));
        const backlogs = step.filter((call) => call.kind === 'transaction' && call !== batch);
        for (const backlog of backlogs)
          following = following.then(() => this.replayer.persist([backlog], seen));
        const calls = step.filter((call) => !backlogs.includes(call));
        if (batch)
          await this.commit(calls, group.splice(0, batch.uses.filter(isEntry).length), seen);
        else if (calls.length > 0) await this.replayer.persist(calls, seen);
      }
      for (const follower of followers) void this.replayer.replay(follower);
    }
    await this.replayer.timeline.wait(PUSHES_MS * this.replayer.slowdown);
    await following;
  }

  private async commit(step: Call[], gifts: Gift[], seen: Seen): Promise<void> {
    const marked = gifts.some(({ foldedMs }) => foldedMs < Infinity);
    const verdicts = await this.replayer.attempt(step, seen);
    if (marked || verdicts.some((verdict) => verdict !== 'done')) throw new Contention();
    for (const gift of gifts) gift.foldedMs = this.nowMs;
  }

  private async changeLease(
    holder: string | null,
    may: (lease: Lease) => boolean,
  ): Promise<boolean> {
    const [read = [], write = []] = this.design.changeOfLease.steps;
    for (;;) {
      const [seen, lease] = [new Map(), this.lease];
      await this.replayer.persist(read, seen);
      if (!may(lease)) return false;
      if (await this.replayer.persist(write, seen)) break;
    }
    this.lease = { holder, renewedMs: holder ? this.nowMs : -Infinity };
    return true;
  }
}
