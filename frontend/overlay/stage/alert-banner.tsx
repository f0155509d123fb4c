import { useRef, type CSSProperties, type ReactElement } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { overlayText } from '../../language/default-texts';
import { countText } from '../../language/figures';
import { t } from '../../language/words';
import type { Showing } from '../queue/air';
import { useFlyingStars } from './flying-stars';
import { giftWords } from './gift-words';
import { Portrait } from './portrait';
import { Star } from './star';
import { useFittedText } from './use-fitted-text';
import './alert.css';

interface Props {
  showing: Showing;
  guests: PublicGuest[];
}

/** Past three lines, smaller type covers less of the picture. */
const LONG_MESSAGE = 150;
const KIND_LABELS = { replay: 'overlay.replay', test: 'overlay.test' } as const;

export function AlertBanner({ showing, guests }: Props): ReactElement {
  const { tier } = showing;
  const gift = { ...showing.gift, ...giftWords(showing.gift) };
  const guest = guests.find(({ id }) => id === gift.guestId);
  const sender = useRef<HTMLDivElement>(null);
  const message = useRef<HTMLDivElement>(null);
  const amount = useRef<HTMLDivElement>(null);
  useFittedText(sender, 0.6, gift.name);
  useFittedText(message, 0.1, gift.message);
  useFlyingStars(amount, showing);

  return (
    <div
      className="ov-alert"
      data-alert
      data-seq={gift.seq}
      data-kind={gift.kind}
      data-guest-id={gift.guestId}
      data-stars={gift.stars}
      data-tier={tier.name}
      data-leaving={showing.leaving || undefined}
      style={{ '--tier': tier.color } as CSSProperties}
    >
      <div className="ov-tabs">
        <bdi className="ov-line ov-tab">{overlayText(tier.name)}</bdi>
        {gift.kind !== 'gift' && (
          <span className="ov-tab ov-kind">{t(KIND_LABELS[gift.kind])}</span>
        )}
      </div>
      <div className="ov-panel ov-headline">
        <div ref={sender} className="ov-sender">
          <bdi className="ov-line ov-sender-name" data-name data-fit>
            {gift.name}
          </bdi>
          {gift.guestName && (
            <span className="ov-recipient">
              {t('overlay.to')}{' '}
              <Portrait name={gift.recipient ? '★' : gift.guestName} url={guest?.avatarUrl} />
              <bdi className="ov-line">{gift.guestName}</bdi>
            </span>
          )}
        </div>
        <div ref={amount} className="ov-amount">
          <Star />
          <span className="ov-number" data-amount>
            {countText(gift.stars)}
          </span>
        </div>
      </div>
      {gift.message && (
        <div ref={message} className="ov-message">
          <p dir="auto" data-message data-long={gift.message.length > LONG_MESSAGE || undefined}>
            {gift.message}
          </p>
        </div>
      )}
    </div>
  );
}
