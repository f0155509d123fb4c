import type { ReactNode } from 'react';
import { t } from '../../language/words';
import { clockText, type Countdown } from './use-countdown';

interface Props {
  id: string;
  title: string;
  rehearsal: boolean;
  countdown: Countdown;
}

/** A card's title, and its time left or what has become of it. */
export function ContestHeading({ id, title, rehearsal, countdown }: Props): ReactNode {
  const { phase, secondsLeft, isFinishing } = countdown;
  const states = {
    running: 'contest.open',
    counting: 'contest.counting',
    final: 'contest.result',
  } as const;
  return (
    <div className="contest-heading">
      {rehearsal && <span className="contest-test">{t('contest.test')}</span>}
      <h2 id={id} dir="auto">
        {title}
      </h2>
      {secondsLeft === null ? (
        <span className="contest-state">{t(states[phase])}</span>
      ) : (
        <span
          className="contest-clock"
          role="timer"
          aria-label={t('contest.timeLeft')}
          data-finishing={isFinishing || undefined}
        >
          {clockText(secondsLeft)}
        </span>
      )}
    </div>
  );
}
