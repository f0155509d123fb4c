import { useEffect, useState, type ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { voice } from '../../language/voice';
import { t } from '../../language/words';
import { Portrait } from './portrait';
import './next-show.css';

/** Each unit's length in seconds, and how many of it make the next. */
const UNITS = [
  ['tip.days', 86_400, Infinity],
  ['tip.hours', 3_600, 24],
  ['tip.minutes', 60, 60],
  ['tip.seconds', 1, 60],
] as const;

function Countdown({ startsAt }: { startsAt: string }): ReactNode {
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1_000);
    return () => clearInterval(timer);
  }, []);

  const secondsLeft = Math.ceil((Date.parse(startsAt) - nowMs) / 1_000);
  if (secondsLeft <= 0) return <p>{t('tip.startingSoon')}</p>;
  const start = new Date(startsAt).toLocaleString(voice().locale, {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  return (
    <>
      <div className="tip-countdown" role="timer">
        {UNITS.map(([unit, seconds, perNext]) => {
          const count = Math.floor(secondsLeft / seconds) % perNext;
          return (
            <span key={unit}>
              <b>{count}</b> {t(unit, { count })}
            </span>
          );
        })}
      </div>
      <time dateTime={startsAt}>{start}</time>
    </>
  );
}

/** An announced show: when it starts, by the viewer's clock, and who will be on it. */
export default function NextShow({ next }: { next: NonNullable<PublicShow['next']> }): ReactNode {
  return (
    <div className="tip-status">
      <h2>
        <small>{t('tip.nextShow')}</small> <bdi>{next.title}</bdi>
      </h2>
      {next.startsAt ? <Countdown startsAt={next.startsAt} /> : <p>{t('tip.keepOpen')}</p>}
      <ul className="tip-lineup">
        {next.guests.map((guest) => (
          <li key={guest.id}>
            <Portrait {...guest} />
            <bdi>{guest.name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
