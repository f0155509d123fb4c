import { memo, type CSSProperties, type ReactElement } from 'react';
import type { PublicGuest } from '#shared/contracts/guests';
import { t } from '../../language/words';
import { CountUp } from './count-up';
import { Portrait } from './portrait';
import { QrCode } from './qr-code';
import { Star } from './star';
import './guest-card.css';

interface Props {
  guest: PublicGuest;
  stars: number;
  showsStars: boolean;
  /** A nameplate: one line, with no picture. */
  slim: boolean;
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
  const { guest, stars, showsStars, slim, leads, donateUrl, glow } = props;
  const digits = String(stars).length;

  return (
    <div
      className="ov-panel ov-card"
      data-guest-card={guest.id}
      data-stars={stars}
      data-leader={leads || undefined}
      data-slim={slim || undefined}
      data-lit={glow ? '' : undefined}
      style={{ '--tier': glow } as CSSProperties}
    >
      {leads && <span className="ov-crown" role="img" aria-label={t('stars.leader')} />}
      {!slim && <Portrait name={guest.name} url={guest.avatarUrl} />}
      <div className="ov-card-details">
        <bdi className="ov-line ov-card-name" data-fit>
          {guest.name}
        </bdi>
        {showsStars && (
          <span className="ov-card-total" data-digits={digits} data-long={digits > 6 || undefined}>
            <Star />
            <CountUp value={stars} />
          </span>
        )}
      </div>
      {donateUrl && <QrCode url={guestAddress(donateUrl, guest.id)} />}
    </div>
  );
});
