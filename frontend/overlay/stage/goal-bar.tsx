import type { ReactElement } from 'react';
import type { Design } from '#shared/contracts/overlay';
import { overlayText } from '../../language/default-texts';
import { countText } from '../../language/figures';
import { CountUp } from './count-up';
import { Star } from './star';
import './panels.css';

export function GoalBar({ goal, stars }: { goal: Design['goal']; stars: number }): ReactElement {
  const part = Math.max(0, Math.min(1, stars / goal.targetStars));
  return (
    <div
      className="ov-panel ov-goal"
      data-goal
      data-stars={stars}
      data-reached={part === 1 || undefined}
    >
      <div className="ov-goal-text">
        <bdi className="ov-line ov-goal-title">{overlayText(goal.title)}</bdi>
        <span className="ov-goal-count">
          <Star />
          <CountUp value={stars} />
          <span className="ov-number ov-goal-target">/ {countText(goal.targetStars)}</span>
        </span>
      </div>
      <div className="ov-goal-track">
        <div className="ov-goal-fill" style={{ translate: `${(part - 1) * 100}%` }} />
      </div>
    </div>
  );
}
