import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { dateTimeText } from '../../language/figures';
import { t } from '../../language/words';
import { useBilling } from './use-billing';
import { useFittedText } from './use-fitted-text';
import './titles.css';

const DAY_SECONDS = 86_400;
/** An end that was set for an earlier show must not hide the next one's start. */
const STALE_MS = 6 * 3_600_000;

function clockText(seconds: number): string {
  const time = new Date(seconds * 1_000).toISOString().slice(11, 19);
  return time.replace(/^00:/, '');
}

/** The show's title, and the time left by the clock of the machine that runs OBS. */
export default function Countdown({ state }: { state: OverlayState }): ReactElement {
  const { title, startsAt } = useBilling(state);
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const heading = title || state.organization.name;
  const element = useRef<HTMLDivElement>(null);
  useFittedText(element, 0.3, heading);

  const { countdownTo } = state.scene;
  const end = countdownTo && Date.parse(countdownTo) + STALE_MS > nowMs ? countdownTo : startsAt;
  const seconds = end ? Math.ceil((Date.parse(end) - nowMs) / 1_000) : 0;
  const isClock = seconds > 0 && seconds < DAY_SECONDS;
  const words =
    end && seconds > 0 ? dateTimeText(end, state.locale.timeZone) : t('overlay.anyMoment');
  return (
    <div className="ov-countdown">
      <div className="ov-kicker">{t('overlay.startingSoon')}</div>
      <div ref={element} className="ov-title">
        <bdi>{heading}</bdi>
      </div>
      <div className="ov-number ov-clock" role="timer" data-words={!isClock || undefined}>
        {isClock ? clockText(seconds) : words}
      </div>
    </div>
  );
}
