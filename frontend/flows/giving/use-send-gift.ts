import { useState } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { formatStars } from '#shared/money';
import type { Request } from '../../api/client';
import { isDefiniteRefusal } from '../../api/idempotency-keys';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { useMe } from '../../api/use-me';
import { stored } from '../../base/stored';
import { toast } from '../../ui/toast';

type Gift = NonNullable<Request<'POST /api/stars/send'>['body']>;

interface GiftDraft {
  stars: string;
  message: string;
  anonymous: boolean;
}

interface UnsentGift {
  draft: GiftDraft;
  /** Kept whole: a price change in between would otherwise make the retry a second gift. */
  unanswered?: Gift;
}

interface GiftSender {
  draft: GiftDraft;
  change: (changes: Partial<GiftDraft>) => void;
  send: (gift: Gift) => void;
  isPending: boolean;
  /** The last gift got no clear answer. Until a `change`, `send` repeats that very gift. */
  isUnanswered: boolean;
}

const blank: UnsentGift = { draft: { stars: '1', message: '', anonymous: false } };

/** A gift to one guest. Until it is sent, it outlives its dialog and a trip to the store. */
export function useSendGift(guest: PublicGuest, onSent: () => void): GiftSender {
  const saved = stored<UnsentGift>('sessionStorage', `gift:${useMe()?.id}:${guest.id}`);
  const [{ draft, unanswered }, setUnsent] = useState(() => saved.read() ?? blank);

  function keep(unsent: UnsentGift): void {
    setUnsent(unsent);
    saved.write(unsent);
  }

  const action = useAction('POST /api/stars/send', {
    isIdempotent: true,
    refreshes: ['GET /api/users/me', 'GET /api/public/show'],
    onSuccess({ balance }, { body }) {
      saved.write(undefined);
      updateCached('GET /api/users/me', ({ user }) => ({ user: { ...user, stars: balance } }));
      toast.success(`Sent ${formatStars(body?.stars ?? 0)} to ${guest.name}!`);
      onSent();
    },
    onError(error, { body }) {
      const mayHaveArrived = error.status === 0 || error.status >= 500;
      if (isDefiniteRefusal(error)) keep({ draft });
      else keep({ draft, unanswered: mayHaveArrived ? body : unanswered });
      toast.error(error, 'Failed to send stars. Please try again.');
    },
  });
  return {
    draft,
    change(changes) {
      if (!action.isPending) keep({ draft: { ...draft, ...changes } });
    },
    send(gift) {
      const body = unanswered ?? gift;
      // The page may be reloaded before any answer comes.
      saved.write({ draft, unanswered: body });
      void action.run({ body });
    },
    isPending: action.isPending,
    isUnanswered: unanswered !== undefined,
  };
}
