import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { t } from '../../../language/words';
import { knotOf, type Side } from '../../../ui/contests/standings';
import { CountUp } from '../count-up';
import { Star } from '../star';
import { Faces } from './faces';
import './duel.css';

interface Props {
  sides: Side[];
  overtaker: number | undefined;
  /** The title and the clock. */
  centre: ReactNode;
}

/** Two sides, and a rope between them. */
export function Duel({ sides, overtaker, centre }: Props): ReactElement {
  const [first, second] = sides;
  const colors = { '--first': first?.color, '--second': second?.color } as CSSProperties;
  const pull = { translate: `${(knotOf(sides) - 1) * 100}%` };
  return (
    <div className="ov-duel" style={colors}>
      {sides.map((side) => (
        <div
          key={side.index}
          className="ov-duel-side"
          data-side={side.index}
          data-stars={side.stars}
          data-leads={side.leads || undefined}
          style={{ '--tier': side.color } as CSSProperties}
        >
          <Faces sides={[side]} crowned={side.leads} />
          <div className="ov-duel-facts">
            <bdi className="ov-line">{side.name}</bdi>
            <span className="ov-duel-stars" data-long={side.stars >= 1e5 || undefined}>
              <Star />
              <CountUp value={side.stars} />
            </span>
            {side.index === overtaker && (
              <span className="ov-overtake">{t('contest.newLeader')}</span>
            )}
          </div>
        </div>
      ))}
      {centre}
      <div className="ov-rope">
        <div className="ov-rope-track">
          <div className="ov-rope-first" style={pull} />
          <div className="ov-rope-second" style={pull} />
        </div>
        <div className="ov-rope-knot" style={pull}>
          <i />
        </div>
      </div>
    </div>
  );
}
