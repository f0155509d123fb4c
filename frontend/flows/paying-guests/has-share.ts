import type { Statement } from '#shared/contracts/statements';
import { averageShare, dueCents, type Holding } from '#shared/owed';

type Shared = Pick<Statement, 'mixedShares' | 'valueCents' | 'sharePercent'>;

/** Whether a share explains the amount. A refund among mixed shares can leave 130%, or no value. */
export function hasShare({ mixedShares, valueCents, sharePercent }: Shared): boolean {
  return !mixedShares || (valueCents > 0 && sharePercent > 0 && sharePercent <= 100);
}

/** The share that these stars come to, if one explains what they are due. */
export function shownShare(holding: Holding, guestsShare: number): number | undefined {
  const sharePercent = averageShare(holding, guestsShare);
  const valueCents = dueCents({ valueMillicents: holding.valueMillicents }, 100);
  const mixedShares = holding.premiumMillicents !== 0;
  return hasShare({ mixedShares, valueCents, sharePercent }) ? sharePercent : undefined;
}
