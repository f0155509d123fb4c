import type { ReactElement } from 'react';
import { t } from '../../../language/words';
import { clockText, type Countdown } from '../../../ui/contests/use-countdown';

/** The time left, which beats through the last ten seconds, and then the wait for the count. */
export function Clock({ countdown }: { countdown: Countdown }): ReactElement | null {
  const { phase, secondsLeft, isFinishing } = countdown;
  if (phase === 'counting') {
    return (
      <span className="ov-counting">
        {t('contest.counting')}
        <span aria-hidden>
          <i />
          <i />
          <i />
        </span>
      </span>
    );
  }
  if (secondsLeft === null) return null;
  return (
    <span
      // A new element starts its beat anew.
      key={isFinishing ? secondsLeft : 'calm'}
      className="ov-time ov-number"
      role="timer"
      data-finishing={isFinishing || undefined}
    >
      {isFinishing ? secondsLeft : clockText(secondsLeft)}
    </span>
  );
}

export function TestMark(): ReactElement {
  return <span className="ov-test-mark">{t('contest.test')}</span>;
}
