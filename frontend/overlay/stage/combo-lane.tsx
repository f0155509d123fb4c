import { useRef, type CSSProperties, type ReactElement } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { countText } from '../../language/figures';
import { t } from '../../language/words';
import type { Showing } from '../queue/air';
import { CountUp } from './count-up';
import { useFlyingStars } from './flying-stars';
import { giftWords } from './gift-words';
import { Portrait } from './portrait';
import { Star } from './star';
import { useFittedText } from './use-fitted-text';
import './combo.css';

interface ComboProps {
  showing: Showing;
  /** Counted from the bottom of the lane. */
  place: number;
  avatarUrl: string | null | undefined;
}

function Combo({ showing, place, avatarUrl }: ComboProps): ReactElement {
  const { gift, count, stars, otherSenders, tier } = showing;
  const { name: leader, guestName } = giftWords({ ...gift, name: showing.leader });
  const amount = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLDivElement>(null);
  useFittedText(text, 0.72, `${leader} ${String(otherSenders).length} ${String(stars).length}`);
  useFlyingStars(amount, showing);

  return (
    <div
      className="ov-panel ov-combo"
      data-combo
      data-seq={showing.key}
      data-kind={gift.kind}
      data-guest-id={gift.guestId}
      data-count={count}
      data-stars={stars}
      data-tier={tier.name}
      data-leaving={showing.leaving || undefined}
      style={{ '--tier': tier.color, '--place': place } as CSSProperties}
    >
      <Portrait name={gift.recipient ? '★' : guestName} url={avatarUrl} />
      <div ref={text} className="ov-combo-text">
        <span className="ov-combo-guest">
          {gift.kind === 'test' && <span className="ov-combo-test">{t('overlay.test')}</span>}
          <bdi className="ov-line" data-fit>
            {guestName}
          </bdi>
        </span>
        <span className="ov-recipient">
          {t('overlay.from')}{' '}
          <bdi className="ov-line" data-name data-fit>
            {leader}
          </bdi>
          {otherSenders > 0 && <span className="ov-number">+{countText(otherSenders)}</span>}
        </span>
      </div>
      <div ref={amount} className="ov-amount ov-combo-amount">
        {count > 1 && (
          <span key={count} className="ov-number ov-combo-count">
            ×{countText(count)}
          </span>
        )}
        <span className="ov-combo-stars" data-amount>
          <Star />
          <CountUp value={stars} />
        </span>
      </div>
    </div>
  );
}

export function ComboLane(props: { combos: Showing[]; guests: PublicGuest[] }): ReactElement {
  return (
    <div className="ov-combo-lane">
      {props.combos.map((showing, place) => (
        <Combo
          key={showing.key}
          showing={showing}
          place={place}
          avatarUrl={props.guests.find(({ id }) => id === showing.gift.guestId)?.avatarUrl}
        />
      ))}
    </div>
  );
}
