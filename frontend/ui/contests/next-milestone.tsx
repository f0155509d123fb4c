import { LockKeyhole, PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Milestone } from '#shared/contracts/contests';
import { starsText, t } from '../../language/words';
import './contest-card.css';

/** What the show's total unlocks next or, once all is unlocked, what it did last. */
export function NextMilestone(props: { milestones: Milestone[]; stars: number }): ReactNode {
  const { milestones, stars } = props;
  const step = milestones.find(({ reachedAt }) => !reachedAt) ?? milestones.at(-1);
  if (!step) return null;
  const amount = starsText(Math.max(1, step.stars - stars));
  return (
    <p className="milestone-next">
      {step.reachedAt ? <PartyPopper /> : <LockKeyhole />}
      <span>
        <small>{step.reachedAt ? t('contest.unlocked') : t('contest.toGo', { amount })}</small>{' '}
        <bdi>{step.label}</bdi>
      </span>
    </p>
  );
}
