import type { ReactNode } from 'react';
import type { Milestone } from '#shared/contracts/contests';
import { t } from '../../../language/words';
import './milestones.css';

interface Props {
  milestones: Milestone[];
  targetStars: number;
}

/** Follows the goal's track, on which it stands its steps, and names the next unlock. */
export function Milestones({ milestones, targetStars }: Props): ReactNode {
  const next = milestones.find(({ reachedAt }) => !reachedAt);
  const told = next ?? milestones.at(-1);
  if (!told) return null;
  return (
    <div className="ov-milestones">
      {milestones
        .filter(({ stars }) => stars <= targetStars)
        .map(({ id, stars, reachedAt }) => (
          <i
            key={id}
            data-step={reachedAt ? 'reached' : id === next?.id ? 'next' : 'later'}
            style={{ left: `${(stars / targetStars) * 100}%` }}
          />
        ))}
      <span className="ov-eyebrow">
        {next ? t('contest.nextAt', { count: next.stars }) : t('contest.unlocked')}
      </span>
      <bdi className="ov-line">{told.label}</bdi>
    </div>
  );
}
