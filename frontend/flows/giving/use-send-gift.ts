import { useState } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import type { Recipient } from '#shared/panel';
import type { Request } from '../../api/client';
import { newKey } from '../../api/new-key';
import { refresh, updateCached } from '../../api/queries';
import { isDefiniteRefusal, mayHaveActed } from '../../api/retry';
import { GIFT_SHOWS_AFTER_MS } from '../../api/show-pace';
import { useAction } from '../../api/use-action';
import { useMe } from '../../api/use-me';
import { stored } from '../../base/stored';
import { starsText, t } from '../../language/words';
import { toast } from '../../ui/toast';
import { recipientLabel } from '../gift-terms/targets';
import { pausedGift } from './paused-gift';

type Gift = NonNullable<Request<'POST /api/stars/send'>['body']>;

interface GiftDraft {
  stars: string;
  message: string;
  anonymous: boolean;
  /** In place of the guest whose form this is. */
  recipient?: Recipient;
  optionId?: string;
}

interface UnsentGift {
  draft: GiftDraft;
  /** Kept whole, with its key: a price change in between would make the retry a second gift. */
  inDoubt?: { draft: GiftDraft; body: Gift; idempotencyKey: string };
}

interface GiftSender {
  draft: GiftDraft;
  change: (changes: Partial<GiftDraft>) => void;
  send: (gift: Gift) => void;
  /** Closes the form and drops its draft. A gift that got no answer is shown again next time. */
  cancel: () => void;
  /** Drops the draft together with a gift that got no answer. */
  startAnew: () => void;
  isPending: boolean;
  /** The draft is that of a gift which got no clear answer, and `send` repeats that very gift. */
  isUnanswered: boolean;
}

/** A gift to one guest. Until it is sent or cancelled, it outlives a reload or a trip to the store. */
export function useSendGift(
  guest: PublicGuest,
  firstStars: number | undefined,
  onClose: () => void,
): GiftSender {
  const blank: UnsentGift = {
    draft: { stars: String(firstStars ?? ''), message: '', anonymous: false },
  };
  const saved = stored<UnsentGift>('sessionStorage', `gift:${useMe()?.id}:${guest.id}`);
  const [{ draft, inDoubt }, setUnsent] = useState(() => saved.read() ?? blank);
  const repeated = JSON.stringify(inDoubt?.draft) === JSON.stringify(draft) ? inDoubt : undefined;

  function keep(unsent: UnsentGift): void {
    setUnsent(unsent);
    saved.write(unsent);
  }

  function close(left?: UnsentGift): void {
    saved.write(left);
    pausedGift.write(undefined);
    onClose();
  }

  const action = useAction('POST /api/stars/send', {
    onSuccess({ balance }, { body }) {
      updateCached('GET /api/users/me', ({ user }) => ({ user: { ...user, stars: balance } }));
      setTimeout(() => void refresh('GET /api/public/show'), GIFT_SHOWS_AFTER_MS);
      const name = body?.recipient ? recipientLabel(body.recipient) : guest.name;
      const sent = t('giving.sent', { amount: starsText(body?.stars ?? 0), name });
      toast.success(repeated ? `${sent} ${t('giving.countedOnce')}` : sent);
      close();
    },
    onError(error, { body, idempotencyKey }) {
      void refresh('GET /api/users/me', 'GET /api/public/show');
      if (mayHaveActed(error) && body && idempotencyKey)
        keep({ draft, inDoubt: { draft, body, idempotencyKey } });
      else keep({ draft, inDoubt: repeated && isDefiniteRefusal(error) ? undefined : inDoubt });
      toast.error(error, t('giving.failed'));
    },
  });
  return {
    draft,
    change(changes) {
      if (!action.isPending) keep({ draft: { ...draft, ...changes }, inDoubt });
    },
    send(gift) {
      const { body, idempotencyKey } = repeated ?? { body: gift, idempotencyKey: newKey() };
      // The page may be reloaded before any answer comes.
      saved.write({ draft, inDoubt: { draft, body, idempotencyKey } });
      void action.run({ body, idempotencyKey });
    },
    cancel: () => close(inDoubt && { draft: inDoubt.draft, inDoubt }),
    startAnew: () => action.isPending || keep(blank),
    isPending: action.isPending,
    isUnanswered: repeated !== undefined,
  };
}
