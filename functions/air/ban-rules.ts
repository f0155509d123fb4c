import { idFrom } from '../base/ids';
import type { StoredBan } from '../store/entities/moderation';
import type { SupporterName } from '../store/entities/tallies';

/** A sender's anonymous alerts carry this id. It follows from their own, but not the other way. */
export function anonymousId(senderId: string): string {
  return idFrom('anonymous', senderId);
}

export interface BanRules {
  /** Takes the `senderId` of an alert. */
  isBanned(senderId: string | undefined): boolean;
  /** A name that two senders share stays until both are banned: anyone can type a leader's. */
  hidesSupporter(supporter: SupporterName): boolean;
  /** The same, for a gift that has yet to become an alert. */
  barsNewGift(senderId: string | undefined): boolean;
}

export function banRules(bans: StoredBan[]): BanRules {
  const holding = (holds: StoredBan['holds']): Set<string> =>
    new Set(bans.filter((ban) => ban.holds === holds).map(({ senderId }) => senderId));
  const banned = new Set(bans.flatMap(({ senderId }) => [senderId, anonymousId(senderId)]));
  const [widened, unscoped] = [holding('everything'), holding(undefined)];
  const hasAlias = (ids: Set<string>, senderId?: string): boolean =>
    senderId !== undefined && ids.size > 0 && ids.has(anonymousId(senderId));

  const isBanned = (senderId?: string): boolean =>
    banned.has(senderId ?? '') || hasAlias(widened, senderId);
  return {
    isBanned,
    hidesSupporter: ({ senderId, namesakeId = senderId }) =>
      isBanned(senderId) && isBanned(namesakeId),
    barsNewGift: (senderId) => isBanned(senderId) || hasAlias(unscoped, senderId),
  };
}
