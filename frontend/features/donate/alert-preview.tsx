import { Star } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { tierOf } from '#shared/tiers';
import { overlayText } from '../../language/default-texts';
import { countText } from '../../language/figures';
import { t } from '../../language/words';
import type { TipDraft, TipReading } from './tip-draft';

interface AlertPreviewProps {
  show: PublicShow;
  draft: TipDraft;
  tip: TipReading;
}

export function AlertPreview({ show, draft, tip }: AlertPreviewProps): ReactNode {
  const { guestStars = 0, anonymous, target, room } = tip;
  const tier = tierOf(guestStars, show.tiers);
  return (
    <figure className="tip-preview" style={{ '--tier': tier.color } as CSSProperties}>
      <figcaption>{t('tip.preview')}</figcaption>
      <bdi className="tip-preview-tier">{overlayText(tier.name)}</bdi>
      <div className="tip-preview-headline">
        <span className="tip-preview-names">
          <bdi>{anonymous ? t('default.anonymous') : draft.name.trim() || t('tip.you')}</bdi>
          <bdi>{target ? `→ ${target.name}` : '\u00a0'}</bdi>
        </span>
        <span className="tip-preview-stars">
          <Star size="1em" fill="currentColor" />
          {countText(guestStars)}
        </span>
      </div>
      {room.maxCharacters > 0 && draft.message.trim() && <p dir="auto">{draft.message}</p>}
    </figure>
  );
}
