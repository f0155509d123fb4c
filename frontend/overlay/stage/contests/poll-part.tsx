import { useRef, type CSSProperties, type ReactElement } from 'react';
import type { Poll } from '#shared/contracts/contests';
import { testText } from '../../../language/default-texts';
import { percentText } from '../../../language/figures';
import { t } from '../../../language/words';
import { optionsOf } from '../../../ui/contests/standings';
import { useCountdown } from '../../../ui/contests/use-countdown';
import { CountUp } from '../count-up';
import { Star } from '../star';
import { useFittedText } from '../use-fitted-text';
import { Clock, TestMark } from './clock';
import { Confetti } from './confetti';
import { useIsNews } from './use-moments';
import './poll.css';

export function PollPart({ poll }: { poll: Poll }): ReactElement {
  const countdown = useCountdown(poll);
  const isNews = useIsNews(poll.finalAt);
  const panel = useRef<HTMLDivElement>(null);
  useFittedText(panel, 0.55, poll.id);
  const options = optionsOf(poll);
  const worded = (text: string): string => (poll.rehearsal ? testText(text) : text);
  const isFinal = countdown.phase === 'final';
  const result = poll.winner === null ? t('contest.tie') : t('contest.result');

  return (
    <div className="ov-contest" data-poll={countdown.phase}>
      {isNews && poll.winner !== null && <Confetti color="var(--accent)" />}
      <div
        ref={panel}
        className="ov-panel ov-poll"
        style={{ '--options': options.length } as CSSProperties}
      >
        <div className="ov-poll-head">
          <span className="ov-line ov-eyebrow">
            {isFinal
              ? result
              : t(countdown.phase === 'running' ? 'contest.vote' : 'contest.closed')}
          </span>
          <Clock countdown={countdown} />
        </div>
        <div className="ov-poll-question" dir="auto">
          {worded(poll.question)}
        </div>
        <div className="ov-poll-options">
          {options.map(({ id, text, stars, share, leads, place }) => (
            <div
              key={id}
              className="ov-option"
              data-option={id}
              data-stars={stars}
              data-leads={leads || undefined}
              data-outcome={isFinal ? (place === 1 && stars > 0 ? 'won' : 'lost') : undefined}
            >
              <span className="ov-option-bar" style={{ translate: `${(share - 1) * 100}%` }} />
              <span className="ov-option-text" dir="auto">
                {worded(text)}
              </span>
              <span className="ov-option-stars">
                <Star />
                <CountUp value={stars} />
              </span>
              <span className="ov-option-share ov-number">
                {percentText(Math.round(share * 100))}
              </span>
            </div>
          ))}
        </div>
      </div>
      {poll.rehearsal && <TestMark />}
    </div>
  );
}
