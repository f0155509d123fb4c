import type { ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { overlayText } from '../../language/default-texts';
import { countText } from '../../language/figures';
import { starsText, t } from '../../language/words';

export function GoalMeter({ show }: { show: PublicShow['show'] }): ReactNode {
  if (!show?.goalStars) return null;
  const stars = Math.max(0, show.stars);
  const percent = Math.min(100, Math.floor((stars / show.goalStars) * 100));
  const title = overlayText(show.goalTitle) || t('tip.goal');
  return (
    <div className="tip-goal">
      <p>
        <bdi>{percent === 100 ? t('tip.goalReached') : title}</bdi>
        <small>{`${countText(stars)} / ${starsText(show.goalStars)}`}</small>
      </p>
      <div role="progressbar" aria-label={title} aria-valuenow={percent}>
        <i style={{ translate: `${percent - 100}%` }} />
      </div>
    </div>
  );
}
