import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Reply } from '#shared/contracts/index';
import type { PlannedGuest } from '#shared/contracts/payouts';
import type { PayoutOutcome, Seen } from '#shared/contracts/statements';
import { limits } from '#shared/limits';
import { pickedTerms, type Picks } from '#shared/payout-plan';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import type { ApiError } from '../../base/api-error';
import { payoutReads } from '../../flows/paying-guests/payout-reads';

export type Plan = Reply<'GET /api/admin/payouts/plan'>;
export type Method = 'hand' | 'stripe';

/** What one guest would be paid. */
export interface Line extends PlannedGuest {
  seen: Seen;
  amountCents: number;
  /** Why they cannot be, if so. */
  obstacle?: string;
}

async function readPlan(resume?: string): Promise<Plan> {
  const part = await api('GET /api/admin/payouts/plan', { query: { resume } });
  if (!part.resume) return part;
  const rest = await readPlan(part.resume);
  return { guests: [...part.guests, ...rest.guests], shows: [...part.shows, ...rest.shows] };
}

/** Read once: the amounts must stay as they are while the admin sends them. */
export function useFrozenPlan(): UseQueryResult<Plan, ApiError> {
  return useQuery({
    queryKey: ['payout plan'],
    queryFn: () => readPlan(),
    staleTime: Infinity,
    gcTime: 0,
  });
}

function obstacleOf({ account }: PlannedGuest, amountCents: number): string | undefined {
  if (!account) return 'No Stripe account yet';
  if (account.confirmed) return amountCents > 0 ? undefined : 'Due no money';
  return account.state === 'ready' ? 'Confirm their account first' : 'Their account is not ready';
}

export function linesOf({ guests }: Plan, picks: Picks, method: Method): Line[] {
  return guests
    .map((planned) => {
      const { starsCleared, clearedMillicents = 0, sharePercent = 100 } = planned.guest;
      const { amount, amountCents, isEmpty } = pickedTerms(planned.shows, picks, sharePercent);
      const seen = { ...amount, starsCleared, clearedMillicents };
      const byMethod = method === 'stripe' ? obstacleOf(planned, amountCents) : undefined;
      return {
        ...planned,
        seen,
        amountCents,
        obstacle: isEmpty ? 'Nothing to pay' : byMethod,
      };
    })
    .sort((a, b) => a.guest.name.localeCompare(b.guest.name));
}

interface Sending {
  send: (lines: Line[], terms: Picks & { paidOn?: string; reference?: string }) => Promise<void>;
  outcomes: PayoutOutcome[];
  isPending: boolean;
  isDone: boolean;
  error: ApiError | undefined;
}

/** Sends a batch in as many calls as it takes. After a failure, sending again carries on from there. */
export function useSending(method: Method): Sending {
  const call = method === 'hand' ? 'POST /api/admin/payouts' : 'POST /api/admin/transfers';
  const perCall = method === 'hand' ? limits.payoutsPerCall : limits.transfersPerCall;
  const { run, error } = useAction(call, { refreshes: payoutReads });
  const [outcomes, setOutcomes] = useState<PayoutOutcome[]>([]);
  const [state, setState] = useState<'idle' | 'sending' | 'done'>('idle');

  const send: Sending['send'] = async (lines, terms) => {
    setState('sending');
    let known = outcomes;
    const left = lines
      .filter(({ guest }) => !known.some(({ guestId }) => guestId === guest.id))
      .map(({ guest, seen, amountCents }) => ({
        id: guest.id,
        seen,
        expectedAmountCents: amountCents,
      }));
    while (left.length > 0) {
      const reply = await run({ body: { ...terms, guests: left.splice(0, perCall) } });
      if (!reply) return setState('idle');
      known = [...known, ...reply.outcomes];
      setOutcomes(known);
    }
    setState('done');
  };
  return { send, outcomes, error, isPending: state === 'sending', isDone: state === 'done' };
}
