import { useState } from 'react';
import type { PendingEmit } from '#shared/contracts/monitor';
import type { ApiError } from '../../base/api-error';
import type { Read } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { toast } from '../../ui/toast';

export type Decision = 'approve' | 'approve-without-text' | 'reject';

export interface Review {
  /** What is pending, less what this moderator has just decided. */
  gifts: PendingEmit[];
  decidedIds: string[];
  /** What the keys act on. Undefined once another moderator has taken it: no key decides unread. */
  selected: PendingEmit | undefined;
  select: (gift: PendingEmit | undefined) => void;
  decide: (gift: PendingEmit, decision: Decision) => void;
}

export function useReview(pending: PendingEmit[]): Review {
  const [decidedIds, setDecidedIds] = useState<string[]>([]);
  const [selectedId, setSelectedId] = useState<string>();
  const gifts = pending.filter(({ id }) => !decidedIds.includes(id));
  if ((selectedId === undefined) !== (gifts.length === 0)) setSelectedId(gifts[0]?.id);

  const outcome = {
    refreshes: ['GET /api/monitor/pending'] as Read[],
    onError(error: ApiError, { params }: { params?: { id: string } }) {
      if (error.status === 409 || error.status === 404) return toast.warning(error.message);
      setDecidedIds((ids) => ids.filter((id) => id !== params?.id));
      toast.error(error, 'The decision was not saved. The gift is back in the queue.');
    },
  };
  const approve = useAction('POST /api/monitor/approve/{id}', outcome);
  const reject = useAction('POST /api/monitor/reject/{id}', outcome);

  function decide(gift: PendingEmit, decision: Decision): void {
    const index = gifts.indexOf(gift);
    const stillListed = (id: string): boolean => pending.some((each) => each.id === id);
    setDecidedIds((ids) => [...ids.filter(stillListed), gift.id]);
    setSelectedId((gifts[index + 1] ?? gifts[index - 1])?.id);

    const params = { id: gift.id };
    if (decision === 'reject') void reject.run({ params });
    else void approve.run({ params, body: { withoutText: decision === 'approve-without-text' } });
  }

  return {
    gifts,
    decidedIds,
    selected: gifts.find(({ id }) => id === selectedId),
    select: (gift) => setSelectedId(gift?.id),
    decide,
  };
}
