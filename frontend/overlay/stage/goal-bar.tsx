import { useRef, type ReactElement, type ReactNode } from 'react';
import type { Design } from '#shared/contracts/overlay';
import { overlayText } from '../../language/default-texts';
import { countText } from '../../language/figures';
import { CountUp } from './count-up';
import { Star } from './star';
import { useFittedText } from './use-fitted-text';
import './panels.css';

interface Props {
  goal: Design['goal'];
  stars: number;
  /** Follows the track. */
  children?: ReactNode;
}

export function GoalBar({ goal, stars, children }: Props): ReactElement {
  const part = Math.max(0, Math.min(1, stars / goal.targetStars));
  const title = useRef<HTMLDivElement>(null);
  // Room for the widest count on the way to the goal, so that the title keeps its size.
  const target = countText(goal.targetStars);
  const countWidthCh =
    2.8 + countText(Math.max(stars, goal.targetStars)).length + 0.7 * target.length;
  useFittedText(title, 0.3, `${overlayText(goal.title)} ${countWidthCh}`);
  return (
    <div
      className="ov-panel ov-goal"
      data-goal
      data-stars={stars}
      data-reached={part === 1 || undefined}
    >
      <div className="ov-goal-text">
        <div ref={title} className="ov-goal-title">
          <bdi>{overlayText(goal.title)}</bdi>
        </div>
        <span className="ov-goal-count" style={{ minWidth: `${countWidthCh}ch` }}>
          <Star />
          <CountUp value={stars} />
          <span className="ov-number ov-goal-target">/ {target}</span>
        </span>
      </div>
      <div className="ov-goal-track">
        <div className="ov-goal-fill" style={{ translate: `${(part - 1) * 100}%` }} />
      </div>
      {children}
    </div>
  );
}
