import { memo, useRef, type CSSProperties, type ReactElement } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { t } from '../../language/words';
import { CountUp } from './count-up';
import { Portrait } from './portrait';
import { QrCode } from './qr-code';
import { Star } from './star';
import { useFittedText } from './use-fitted-text';
import './guest-card.css';

interface Props {
  guest: PublicGuest;
  stars: number;
  leads?: boolean;
  /** Set when the card carries a code of its own. */
  donateUrl: string | null;
  /** The tier's colour, while a gift to this guest is on screen. */
  glow: string | undefined;
}

function guestAddress(donateUrl: string, guestId: string): string {
  const url = new URL(donateUrl);
  url.searchParams.set('guest', guestId);
  return url.href;
}

export const GuestCard = memo(function GuestCard(props: Props): ReactElement {
  const { guest, stars, leads, donateUrl, glow } = props;
  const details = useRef<HTMLDivElement>(null);
  useFittedText(details, 0.68, `${guest.name} ${String(stars).length} ${donateUrl}`);

  return (
    <div
      className="ov-panel ov-card"
      data-guest-card={guest.id}
      data-stars={stars}
      data-leader={leads || undefined}
      data-lit={glow ? '' : undefined}
      style={{ '--tier': glow } as CSSProperties}
    >
      {leads && <span className="ov-crown" role="img" aria-label={t('stars.leader')} />}
      <Portrait name={guest.name} url={guest.avatarUrl} />
      <div ref={details} className="ov-card-details">
        <bdi className="ov-line ov-card-name" data-fit>
          {guest.name}
        </bdi>
        <span className="ov-card-total" data-long={String(stars).length > 6 || undefined}>
          <Star />
          <CountUp value={stars} />
        </span>
      </div>
      {donateUrl && <QrCode url={guestAddress(donateUrl, guest.id)} />}
    </div>
  );
});
