import { useState } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { formatStars } from '#shared/money';
import type { Request } from '../api/client';
import { updateCached } from '../api/queries';
import { useAction } from '../api/use-action';
import { toast } from './toast';

type Gift = NonNullable<Request<'POST /api/stars/send'>['body']>;

interface GiftSender {
  send: (gift: Gift) => void;
  isPending: boolean;
  /** The last gift got no clear answer. Until `forget`, `send` repeats that very gift. */
  isUnanswered: boolean;
  forget: () => void;
}

export function useSendGift(guest: PublicGuest, onSent: () => void): GiftSender {
  // Kept whole: a price change in between would otherwise make the retry a second gift.
  const [unanswered, setUnanswered] = useState<Gift>();
  const action = useAction('POST /api/stars/send', {
    isIdempotent: true,
    refreshes: ['GET /api/users/me', 'GET /api/public/show'],
    onSuccess({ balance }, { body }) {
      updateCached('GET /api/users/me', ({ user }) => ({ user: { ...user, stars: balance } }));
      toast.success(`Sent ${formatStars(body?.stars ?? 0)} to ${guest.name}!`);
      onSent();
    },
    onError(error, { body }) {
      // A 401 or 429 says nothing about an earlier try, and so changes nothing here.
      if (error.status === 0 || error.status >= 500) setUnanswered(body);
      else if (error.status !== 401 && error.status !== 429) setUnanswered(undefined);
      toast.error(error, 'Failed to send stars. Please try again.');
    },
  });
  return {
    send: (gift) => void action.run({ body: unanswered ?? gift }),
    isPending: action.isPending,
    isUnanswered: unanswered !== undefined,
    forget: () => setUnanswered(undefined),
  };
}
