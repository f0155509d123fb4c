import { useState } from 'react';
import type { Guest } from '#shared/contracts/guests';
import type { Due } from '#shared/contracts/payouts';
import { payoutCents } from '#shared/money';
import { useApi } from '../../api/queries';

const POLL_MS = 5_000;

export interface Clearing {
  /** What the guest is due at this moment, if that still includes the stars that were seen. */
  present: Due | undefined;
  sharePercent: number;
  /** What those stars came to at the latest look, and at the first. */
  amountCents?: number;
  firstAmountCents?: number;
  /** Some of them have been cleared or taken back since. */
  isStale: boolean;
  isLoading: boolean;
}

/** Follows what a guest's stars come to, from the moment that the admin saw them. */
export function useClearing(seen: Guest, enabled: boolean): Clearing {
  const payouts = useApi(
    'GET /api/admin/payouts',
    {},
    { enabled, refetchInterval: POLL_MS, refetchOnMount: 'always' },
  );
  // An amount from before the dialog opened may be one that was paid since.
  const fresh = payouts.isFetchedAfterMount && payouts.isSuccess ? payouts.data : undefined;
  const due = fresh?.due.find(({ guest }) => guest.id === seen.id);
  const stars = seen.accumulatedStars;
  const isIntact = due && due.guest.starsCleared === seen.starsCleared && due.stars >= stars;
  const present = isIntact ? due : undefined;

  // They outlast `present`, so that a payout whose reply was lost is repeated on the same terms.
  const [terms, setTerms] = useState<
    Pick<Clearing, 'sharePercent' | 'amountCents' | 'firstAmountCents'>
  >({ sharePercent: seen.sharePercent ?? 100 });
  if (present) {
    const sharePercent = present.guest.sharePercent ?? terms.sharePercent;
    const amountCents = payoutCents(present, stars, sharePercent);
    if (amountCents !== terms.amountCents || sharePercent !== terms.sharePercent)
      setTerms({
        sharePercent,
        amountCents,
        firstAmountCents: terms.firstAmountCents ?? amountCents,
      });
  }

  return {
    ...terms,
    present,
    isStale: fresh !== undefined && !present,
    isLoading: !payouts.isFetchedAfterMount,
  };
}
