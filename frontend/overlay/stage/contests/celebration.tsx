import type { ReactNode } from 'react';
import type { Milestone } from '#shared/contracts/contests';
import { countText } from '../../../language/figures';
import { t } from '../../../language/words';
import { Star } from '../star';
import { TestMark } from './clock';
import { Fanfare } from './fanfare';
import { useCelebration } from './use-celebration';
import './milestones.css';

interface Props {
  milestones: Milestone[];
  rehearsed: Milestone | null;
}

/** A banner over the goal when a milestone is reached. */
export function Celebration({ milestones, rehearsed }: Props): ReactNode {
  const step = useCelebration(rehearsed ? [...milestones, rehearsed] : milestones);
  if (!step) return null;
  return (
    <div key={step.id} className="ov-contest ov-party">
      <Fanfare
        kind="milestone"
        isNews
        color="var(--accent)"
        emblem={<Star />}
        eyebrow={t('contest.unlocked')}
        headline={step.label}
      >
        <span className="ov-fanfare-stars ov-number">{countText(step.stars)}</span>
      </Fanfare>
      {!milestones.some(({ id }) => id === step.id) && <TestMark />}
    </div>
  );
}
