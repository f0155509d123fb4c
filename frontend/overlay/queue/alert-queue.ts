import type { Alert, Controls, Progress } from '#shared/contracts/overlay';
import { limits } from '#shared/limits';
import { tierOf } from '#shared/tiers';
import { describeTurns, emptyAir, starsOf, type Air } from './air';
import type { Clock } from './clock';
import { Lane, type Turn } from './lane';
import { readingTimeMs, screenTimeMs, type Pace } from './pacing';
import type { PlayedAlerts } from './played-alerts';

export const COMBO_PLACES = 3;
/** A combo stays this long after its last gift, so that the final count can be read. */
const COMBO_LINGER_MS = 2_500;
/** A combo stops growing at this age, and sooner when other guests wait for its place. */
const COMBO_GROWS_MS = { alone: 20_000, crowded: 3_000 };
/** A large gift without a message waits for the main lane only behind fewer alerts than this. */
const SHORT_LINE = 3;

export interface Rules {
  pace: Pace;
  controls: Controls;
}

function sameCombo(a: Alert | undefined, b: Alert): boolean {
  return (
    a?.message === '' && a.guestId === b.guestId && a.recipient === b.recipient && a.kind === b.kind
  );
}

/**
 * Decides what is on screen and when. An alert counts as played from its first frame, so a reload
 * in the middle of it does not show it twice.
 */
export class AlertQueue {
  air: Air = emptyAir;
  private cancelTimer?: () => void;

  private readonly main: Lane = new Lane(1, (turn) => {
    const floorMs = readingTimeMs(turn.gifts[0]?.message ?? '');
    return Math.max(this.endOf(turn, floorMs, this.main.waiting.length), turn.keptUntil ?? 0);
  });

  private readonly combos: Lane = new Lane(COMBO_PLACES, (turn) => {
    const end = this.endOf(turn, COMBO_LINGER_MS, this.combos.waiting.length);
    return Math.max(end, turn.grewAt + COMBO_LINGER_MS);
  });

  constructor(
    private readonly clock: Clock,
    private readonly played: PlayedAlerts,
    private rules: Rules,
    private readonly onChange: () => void,
  ) {
    this.passOverWithdrawn();
  }

  get progress(): Progress {
    // One that is leaving still counts, or the control room would blink between two alerts.
    const [onAir] = [...this.main.showing, ...this.combos.showing];
    const onAirSeq = onAir?.gifts[0]?.seq ?? null;
    const line = this.rules.controls.paused ? [] : this.main.waiting.slice(0, limits.skipsAhead);
    const next = this.main.showing.length > 0 ? [...line, ...this.combos.live.slice(0, 1)] : [];
    const nextSeqs = next.slice(0, limits.skipsAhead).flatMap((turn) => turn.gifts[0]?.seq ?? []);
    return {
      ...this.played.position,
      onAirSeq,
      waiting: this.air.waiting,
      ...(nextSeqs.length > 0 && { nextSeqs }),
    };
  }

  /** Takes new alerts, oldest first. */
  receive(alerts: Alert[]): void {
    const fresh = alerts.filter(({ seq }) => !this.played.has(seq));
    for (const gift of fresh) {
      if (this.takesMainLane(gift, fresh)) this.main.enqueue(gift);
      else this.joinCombo(gift);
    }
    this.advance();
  }

  /** Takes newly masked text for alerts that wait or are on screen. */
  revise(alerts: Alert[]): void {
    const revised = new Map(alerts.map((alert) => [alert.seq, alert]));
    for (const lane of [this.main, this.combos]) lane.replace(revised);
    this.advance();
  }

  /** Gives up on alerts that the feed no longer keeps. */
  passOver(firstSeq: number, lastSeq: number): void {
    this.played.add(firstSeq, lastSeq);
  }

  follow(rules: Rules): void {
    const before = this.rules.controls;
    this.rules = rules;
    if (rules.controls.version !== before.version) {
      this.skip(rules.controls.skips > before.skips);
      this.passOverWithdrawn();
    }
    this.advance();
  }

  /** Keeps the alert with this key, if it is still on screen, for so long from now. */
  keep(key: number, durationMs: number): void {
    const turn = this.main.live.find((each) => each.key === key);
    if (!turn) return;
    turn.keptUntil = this.clock.now() + durationMs;
    this.advance();
  }

  stop(): void {
    this.cancelTimer?.();
  }

  private endOf(turn: Turn, floorMs: number, waiting: number): number {
    return turn.startedAt + screenTimeMs(starsOf(turn), floorMs, waiting, this.rules.pace);
  }

  /** A skipped alert goes with no exit, so that a second press finds the next one on screen. */
  private skip(whateverShows: boolean): void {
    const { skippedSeqs = [] } = this.rules.controls;
    const namesCombo = this.combos.live.some(({ gifts }) =>
      gifts.some(({ seq }) => skippedSeqs.includes(seq)),
    );
    if (namesCombo || (whateverShows && this.main.showing.length === 0))
      this.combos.dismiss(this.clock.now());
    else if (whateverShows) this.main.showing = [];
  }

  private passOverWithdrawn(): void {
    const { clearedThroughSeq, droppedSeqs } = this.rules.controls;
    const dropped = new Set(droppedSeqs);
    for (const lane of [this.main, this.combos]) {
      lane.withdraw(({ seq }) => seq <= clearedThroughSeq || dropped.has(seq));
    }
    this.played.add(0, clearedThroughSeq);
    for (const seq of dropped) this.played.add(seq);
  }

  private takesMainLane(gift: Alert, batch: Alert[]): boolean {
    if (gift.message !== '' || gift.kind === 'replay') return true;
    const { tiers } = this.rules.pace;
    const large = tierOf(gift.stars, tiers) !== tierOf(0, tiers);
    if (large) return this.main.waiting.length < SHORT_LINE;

    const combos = [...this.combos.live, ...this.combos.waiting];
    return (
      this.main.live.length + this.main.waiting.length === 0 &&
      !combos.some((turn) => sameCombo(turn.gifts[0], gift)) &&
      !batch.some((other) => other !== gift && sameCombo(other, gift))
    );
  }

  private joinCombo(gift: Alert): void {
    const now = this.clock.now();
    const fits = (turn: Turn): boolean => sameCombo(turn.gifts[0], gift);
    const waiting = this.combos.waiting.find(fits);
    const showing = this.combos.live.findLast(fits);
    const growsMs = COMBO_GROWS_MS[this.combos.waiting.length > 0 ? 'crowded' : 'alone'];

    if (waiting) {
      waiting.gifts.push(gift);
    } else if (showing && !this.rules.controls.paused && now - showing.startedAt < growsMs) {
      showing.gifts.push(gift);
      showing.grewAt = now;
      this.played.add(gift.seq);
    } else {
      this.combos.enqueue(gift);
    }
  }

  private advance(): void {
    const now = this.clock.now();
    const { pace, controls } = this.rules;
    const started = [this.main, this.combos].flatMap((lane) => lane.advance(now, controls.paused));
    for (const gift of started.flatMap((turn) => turn.gifts)) this.played.add(gift.seq);

    this.air = {
      alert: describeTurns(this.main.showing, pace.tiers)[0] ?? null,
      combos: describeTurns(this.combos.showing, pace.tiers),
      waiting: this.main.waitingGifts + this.combos.waitingGifts,
    };

    this.cancelTimer?.();
    const dueAt = Math.min(this.main.dueAt, this.combos.dueAt);
    if (dueAt < Infinity) {
      this.cancelTimer = this.clock.after(Math.ceil(dueAt - now), () => this.advance());
    }
    this.onChange();
  }
}
