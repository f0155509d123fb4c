import { useLayoutEffect, useRef, useState } from 'react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { t } from '../../../language/words';
import type { Side } from '../../../ui/contests/standings';
import { CountUp } from '../count-up';
import { Star } from '../star';
import { useSize } from '../use-size';
import { Faces } from './faces';
import { fitPlaces, type Places } from './fit-places';
import './ranking.css';

/** Of the frame's shorter side: 16 px at 1080, about the least that survives a stream's encoder. */
const LEAST_FONT = 0.015;

interface Props {
  sides: Side[];
  overtaker: number | undefined;
  /** The title and the clock. */
  centre: ReactNode;
}

/** More than two sides, which glide past each other as their places change. */
export function Ranking({ sides, overtaker, centre }: Props): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const room = useSize(list);
  const [places, setPlaces] = useState<Places>();
  useLayoutEffect(() => {
    const frame = list.current?.closest('.ov-stage');
    if (!room || !frame) return;
    const leastFontPx = Math.min(frame.clientWidth, frame.clientHeight) * LEAST_FONT;
    setPlaces(fitPlaces(sides.length, room, leastFontPx));
  }, [room, sides.length]);

  const order = sides.toSorted((one, other) => one.place - other.place);
  const unseen = sides.length - (places?.count ?? sides.length);

  function cell(side: Side, { count, columns, rows }: Places): ReactNode {
    const at = order.indexOf(side);
    if (at >= count) return null;
    const style = {
      '--tier': side.color,
      width: `${100 / columns}%`,
      height: `${100 / rows}%`,
      translate: `${Math.floor(at / rows) * 100}% ${(at % rows) * 100}%`,
    };
    return (
      <div
        key={side.index}
        className="ov-place"
        data-side={side.index}
        data-stars={side.stars}
        data-place={side.place}
        data-leads={side.leads || undefined}
        style={style as CSSProperties}
      >
        <div className="ov-place-plate">
          <span className="ov-place-bar" style={{ translate: `${(side.ofLeader - 1) * 100}%` }} />
          <span className="ov-place-number ov-number">{side.stars > 0 ? side.place : '–'}</span>
          <Faces sides={[{ ...side, guests: side.guests.slice(0, 1) }]} crowned={false} />
          <span className="ov-place-facts">
            <bdi className="ov-line">{side.name}</bdi>
            <span className="ov-place-stars">
              <Star />
              <CountUp value={side.stars} />
            </span>
          </span>
          {side.index === overtaker && <span className="ov-place-flash" />}
        </div>
      </div>
    );
  }

  return (
    <div className="ov-ranking">
      <div className="ov-ranking-head">
        {centre}
        {unseen > 0 && <small>{t('contest.more', { count: unseen })}</small>}
      </div>
      <div
        ref={list}
        className="ov-places"
        data-stacked={places?.isStacked || undefined}
        style={{ fontSize: places?.fontPx }}
      >
        {places && sides.map((side) => cell(side, places))}
      </div>
    </div>
  );
}
