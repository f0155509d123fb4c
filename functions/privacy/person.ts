import { anonymousId } from '../air/ban-rules';
import { idFrom } from '../base/ids';
import { giftEntryId } from '../ledger/order-entries';
import { walletOwner, type Account } from '../store/entities/entries';
import type { Traces } from '../store/entities/erasures';
import { outsideAccount } from '../store/entities/outside-tips';

const OUTSIDE = outsideAccount('');
const PSEUDONYM = 'erased-';

export type PersonKind = 'viewer' | 'tipper' | 'outside-tipper' | 'guest';

export function kindOf(subject: Account): PersonKind {
  if (walletOwner(subject)) return 'viewer';
  if (subject.startsWith('guest:')) return 'guest';
  return subject.startsWith(OUTSIDE) ? 'outside-tipper' : 'tipper';
}

/** Whom an erasure is for, and what tells their words from everybody else's. */
export class Person {
  readonly kind: PersonKind;
  /** Of the user, order or guest. */
  readonly id: string;

  constructor(
    subject: Account,
    readonly traces: Traces,
    private readonly salt: string,
  ) {
    this.kind = kindOf(subject);
    this.id = subject.slice(subject.indexOf(':') + 1);
  }

  /** Remembers what is new among these. */
  note(list: Exclude<keyof Traces, 'tippedAs'>, ...values: unknown[]): void {
    for (const value of values) {
      if (value && typeof value === 'string' && !this.traces[list].includes(value))
        this.traces[list].push(value);
    }
  }

  /** Whether this is their sender's id, on a named gift or an anonymous one. */
  sendsAs(senderId: string | undefined): boolean {
    return this.traces.senderIds.some((id) => senderId === id || senderId === anonymousId(id));
  }

  /** Whether a card or outside tip's gift, by its id, is theirs. */
  tipped(giftId: string): boolean {
    const orderId = giftId.slice(0, giftId.lastIndexOf('-'));
    return this.traces.accounts.includes(
      giftEntryId(orderId) === giftId ? `order:${orderId}` : outsideAccount(giftId),
    );
  }

  /** A phone may be shared, so only a viewer is known by the sender's id alone. */
  sent(giftId: string, senderId: string | undefined): boolean {
    return this.tipped(giftId) || (this.kind === 'viewer' && this.sendsAs(senderId));
  }

  /** A tipper's id among the supporters is a hash of their name. A wallet's gifts use the sender's. */
  supporterId(id: string): string {
    return this.kind === 'viewer' && this.sendsAs(id) ? id : this.pseudonym(id);
  }

  /** An outside tipper's is a hash of their name or handle. */
  senderId(id: string): string {
    return this.kind === 'outside-tipper' ? this.pseudonym(id) : id;
  }

  private pseudonym(id: string): string {
    return id.startsWith(PSEUDONYM) ? id : PSEUDONYM + idFrom(this.salt, id);
  }
}
