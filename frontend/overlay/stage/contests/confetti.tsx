import type { CSSProperties, ReactElement } from 'react';

const PIECES = 44;

/** Spreads over 0 to 1 with no pattern to the eye, and is the same on every source. */
const scatter = (index: number, step: number): number => (index ** 2 * step) % 1;

/** A burst from the middle of its box. The compositor plays it, and it ends by itself. */
export function Confetti({ color }: { color: string }): ReactElement {
  return (
    <div className="ov-confetti" aria-hidden>
      {Array.from({ length: PIECES }, (_, index) => {
        const style = {
          '--across': scatter(index, 0.6180339) * 2 - 1,
          '--lift': scatter(index, 0.7548776),
          '--wait': scatter(index, 0.5698403),
          background: ['var(--gold)', color, 'var(--gold)', '#fff'][index % 4],
        };
        return <i key={index} style={style as CSSProperties} />;
      })}
    </div>
  );
}
