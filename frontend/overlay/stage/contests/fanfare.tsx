import { useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useFittedText } from '../use-fitted-text';
import { Confetti } from './confetti';
import './fanfare.css';

interface Props {
  kind: 'winner' | 'tie' | 'milestone';
  /** Plays its entrance, rays and confetti. */
  isNews: boolean;
  color: string;
  emblem: ReactNode;
  eyebrow: ReactNode;
  headline: string;
  /** The figures at its end. */
  children: ReactNode;
}

/** A banner that takes over a part's box to announce something. */
export function Fanfare(props: Props): ReactElement {
  const { kind, isNews, color, emblem, eyebrow, headline, children } = props;
  const words = useRef<HTMLDivElement>(null);
  useFittedText(words, 0.5, headline, 'width');
  return (
    <div
      className="ov-fanfare"
      data-fanfare={kind}
      data-news={isNews || undefined}
      style={{ '--tier': color } as CSSProperties}
    >
      {isNews && kind !== 'tie' && <Confetti color={color} />}
      <div className="ov-panel ov-fanfare-plate">
        <div className="ov-fanfare-emblem">{emblem}</div>
        <div ref={words} className="ov-fanfare-words">
          <span className="ov-line ov-eyebrow">{eyebrow}</span>
          <bdi className="ov-line ov-fanfare-headline" data-fit>
            {headline}
          </bdi>
        </div>
        <div className="ov-fanfare-figures">{children}</div>
      </div>
    </div>
  );
}
