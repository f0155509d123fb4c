import { useState } from 'react';
import type { Guest } from '#shared/contracts/guests';
import type { PlannedGuest } from '#shared/contracts/payouts';
import type { Seen } from '#shared/contracts/statements';
import { proportion } from '#shared/money';
import { dueCents, total } from '#shared/owed';
import { toClear, valueToClear } from '#shared/payout-plan';
import { useApi } from '../../api/queries';
import { shownShare } from './has-share';
import { knownValue } from './owed-now';

const POLL_MS = 5_000;

interface Terms {
  /** Undefined where no share explains the amount. */
  sharePercent: number | undefined;
  /** Exactly what is cleared, once its value is known. */
  seen?: Seen;
  /** What those stars came to at the latest look, and at the first. */
  amountCents?: number;
  firstAmountCents?: number;
}

export interface Clearing extends Terms {
  /** What the guest is owed at this moment, if that still includes the stars that were seen. */
  present: PlannedGuest | undefined;
  /** Some of them have been cleared or taken back since. */
  isStale: boolean;
  isLoading: boolean;
}

/** Undefined if what the admin saw is no longer all there. */
function termsOf({ guest, shows }: PlannedGuest, shown: Guest, known?: Seen): Terms | undefined {
  const { accumulatedStars: stars, starsCleared } = shown;
  const { clearedMillicents = 0, sharePercent = 100 } = guest;
  const owed = total(shows);
  if (guest.starsCleared !== starsCleared || owed.stars < stars) return undefined;

  const most = Math.max(0, owed.valueMillicents);
  const value =
    known?.valueMillicents ??
    knownValue(shown) ??
    (stars === owed.stars ? most : proportion(most, stars, owed.stars));
  if (value > most) return undefined;
  const valueMillicents = valueToClear({ ...owed, valueMillicents: value }, sharePercent);
  const amount = { stars, valueMillicents };
  const clearing = total(toClear(shows, amount, { owed, sharePercent }));
  return {
    seen: known ?? { ...amount, starsCleared, clearedMillicents },
    sharePercent: shownShare(clearing, sharePercent),
    amountCents: dueCents(clearing, sharePercent),
  };
}

/** Follows what a guest's stars come to, from the moment that the admin saw them. */
export function useClearing(shown: Guest, enabled: boolean): Clearing {
  const plan = useApi(
    'GET /api/admin/payouts/plan',
    { query: { guestId: shown.id } },
    { enabled, refetchInterval: POLL_MS, refetchOnMount: 'always' },
  );
  // An amount from before the dialog opened may be one that was paid since.
  const fresh = plan.isFetchedAfterMount && plan.isSuccess ? plan.data.guests[0] : undefined;

  // They outlast `present`, so that a payout whose reply was lost is repeated on the same terms.
  const [terms, setTerms] = useState<Terms>({ sharePercent: shown.sharePercent ?? 100 });
  const latest = fresh && termsOf(fresh, shown, terms.seen);
  if (
    latest &&
    (latest.amountCents !== terms.amountCents || latest.sharePercent !== terms.sharePercent)
  )
    setTerms({ ...latest, firstAmountCents: terms.firstAmountCents ?? latest.amountCents });

  return {
    ...terms,
    present: latest && fresh,
    isStale: fresh !== undefined && !latest,
    isLoading: !plan.isFetchedAfterMount,
  };
}
