// What may and must go on air, from the rules alone. Where a gift raced with a switch of monitor
// mode or with the start of a show, it allows either side.

import type { Span } from './contest-model';
import { lostStars, type Given } from './model';

export type Verdict = 'approve' | 'approve-without-text' | 'reject';

/** A gift or a checkout that was accepted. */
export interface Sent {
  given: Given;
  /** An account, a browser, or a name on another platform. */
  sender: string;
  anonymous: boolean;
  message: string;
  optionId?: string;
  /** The round that its receipt names. */
  roundId?: string;
  call: Span;
  /** Undefined if monitor mode was switched meanwhile. */
  monitored?: boolean;
  /** The earliest and the latest show that it can belong to, by their places in `shows`. */
  shows: [number, number];
}

export interface Ban {
  id: string;
  /** The gift that it was made from. */
  giftId: string;
  widened: boolean;
  /** What was out of the overlays' queues once it had been answered. */
  controls: { clearedThroughSeq: number; droppedSeqs: number[] };
  /** The last alert before its lifting was asked for, and when that was answered. */
  lifted?: { afterSeq: number; atMs: number };
}

export interface ModelShow {
  id: string;
  /** Overlays play only the alerts after this one. */
  afterSeq: number;
  /** When each milestone was first seen to be reached, by its stars. */
  reachedAt: Map<number, string>;
}

/** While it waited. A refund can fail and a dispute be won, so a tip may have had less than now. */
export function mostLostStars(given: Given): number {
  if ('wasReversed' in given) return given.stars;
  return 'cost' in given ? lostStars(given) : 0;
}

export class AirModel {
  /** A new object at each switch, and an empty one during it. */
  monitor: { on?: boolean } = { on: false };
  readonly shows: ModelShow[] = [];
  showsAskedFor = 0;
  readonly sent = new Map<string, Sent>();
  readonly bans: Ban[] = [];
  /** Senders whose gifts may have lost their words, before they aired or after. */
  readonly erased = new Set<string>();
  /** By gift. A verdict whose reply was lost may have been given all the same. */
  readonly verdicts = new Map<string, { asked: Verdict[]; given?: Verdict }>();
  /** Each gift's alert number, for as much of the feed as has been compared. */
  readonly seqs = new Map<string, number>();

  /** For the start of a call. Its result takes note of the gift, once that has been accepted. */
  listen(): (sent: Omit<Sent, 'call' | 'monitored' | 'shows'>) => void {
    const [fromMs, { monitor }, earliest] = [Date.now(), this, this.shows.length - 1];
    return (sent) =>
      this.sent.set(sent.given.id, {
        ...sent,
        call: { fromMs, toMs: Date.now() },
        monitored: monitor === this.monitor ? monitor.on : undefined,
        shows: [earliest, this.showsAskedFor - 1],
      });
  }

  /** Without the checkouts that were never paid. */
  gifts(): Sent[] {
    return [...this.sent.values()].filter(({ given }) => !('paid' in given) || given.paid);
  }

  ask(giftId: string, verdict: Verdict): { given?: Verdict } {
    const known = this.verdicts.get(giftId) ?? { asked: [] };
    this.verdicts.set(giftId, known);
    known.asked.push(verdict);
    return known;
  }

  /** One that was made from an anonymous gift holds only anonymous ones, until it is widened. */
  bansOn({ sender, anonymous }: Sent): Ban[] {
    return this.bans.filter(({ giftId, widened }) => {
      const from = this.sent.get(giftId);
      return from?.sender === sender && (anonymous || widened || !from.anonymous);
    });
  }

  /** Whether a gift may have its alert, with the message as it aired. */
  isApproved(sent: Sent, airedMessage: string): boolean {
    const { asked = [], given } = this.verdicts.get(sent.given.id) ?? {};
    const possible = given ? [given] : asked;
    if (given === 'reject') return false;
    if (sent.message && !airedMessage && this.erased.has(sent.sender))
      return this.isApproved({ ...sent, message: '' }, '');
    if (airedMessage !== sent.message)
      return !airedMessage && possible.includes('approve-without-text');
    if (sent.message) return possible.includes('approve') || (!given && !sent.monitored);
    if (!sent.monitored || sent.anonymous || possible.some((each) => each !== 'reject'))
      return true;
    return this.isNameApproved(sent);
  }

  /** Approving a sender's name frees their other gifts that have no message. */
  isNameApproved({ sender }: Sent): boolean {
    return [...this.verdicts].some(([giftId, verdicts]) => {
      const other = this.sent.get(giftId);
      return other?.sender === sender && !other.anonymous && verdicts.asked.includes('approve');
    });
  }

  /** Whether a gift of the live show may be without an alert, now that all is folded. */
  mayBeOffAir(sent: Sent, isPending: boolean): boolean {
    if (this.bansOn(sent).some(({ lifted }) => !lifted || lifted.atMs >= sent.call.fromMs))
      return true;
    const verdicts = this.verdicts.get(sent.given.id);
    if (verdicts?.given) return verdicts.given === 'reject';
    // A card tip is also held if monitor mode is on when it is booked.
    const mayWait = sent.monitored !== false || 'paid' in sent.given;
    const needsVerdict = mayWait && (sent.message !== '' || !sent.anonymous);
    if (!needsVerdict) return false;
    if (isPending || verdicts) return true;
    // The approval of its name may have come when nothing was left of it.
    const mayBeGone = mostLostStars(sent.given) === sent.given.stars;
    return mayBeGone && !sent.message && this.isNameApproved(sent);
  }
}
