import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { api } from '../../api/client';
import { senderName } from '../../language/default-texts';
import { countText } from '../../language/figures';
import { t } from '../../language/words';
import { Star } from './star';
import { useReread } from './use-reread';
import './titles.css';

const LINES_PER_SECOND = 1.6;
/** Up to here, a new supporter is fetched at once. In a larger show, within a minute. */
const SHORT_LIST = 5;

interface Props {
  state: OverlayState;
  /** In the app, which has no overlay key: the top supporters stand in, and do not roll. */
  still: boolean;
}

/** Rolls a list that is taller than its window, from the top whenever OBS puts the source on air. */
function useRoll(list: RefObject<HTMLElement | null>, still: boolean): void {
  useEffect(() => {
    const element = list.current;
    const pane = element?.parentElement;
    if (!element || !pane || still) return;
    let roll: Animation | undefined;
    const observer = new ResizeObserver(() => {
      const elapsedMs = roll?.currentTime ?? 0;
      roll?.cancel();
      if (element.offsetHeight <= pane.clientHeight) return;
      const linePx = 2 * parseFloat(getComputedStyle(element).fontSize);
      const lines = (element.offsetHeight + pane.clientHeight) / linePx;
      roll = element.animate(
        { translate: [`0 ${pane.clientHeight}px`, '0 -100%'] },
        { duration: (1_000 * lines) / LINES_PER_SECOND, iterations: Infinity },
      );
      roll.currentTime = elapsedMs;
    });
    observer.observe(element);
    observer.observe(pane);
    const restart = (event: Event): void => {
      if (roll && (event as CustomEvent<{ active: boolean }>).detail.active) roll.currentTime = 0;
    };
    addEventListener('obsSourceActiveChanged', restart);
    return () => {
      observer.disconnect();
      roll?.cancel();
      removeEventListener('obsSourceActiveChanged', restart);
    };
  }, [list, still]);
}

export default function Credits({ state, still }: Props): ReactElement {
  const { show, controls, totals } = state;
  const sample = { title: show?.title, supporters: totals.topSupporters, more: false };
  const key = new URLSearchParams(location.search).get('key')?.trim();
  const leaders = totals.topSupporters.length < SHORT_LIST && totals.topSupporters.length;
  const fetched = useReread(
    async () => (still ? null : api('GET /api/overlay/credits', { query: { key } })),
    // A ban changes the controls.
    [show?.id, controls.version, leaders].join(),
  );
  const credits = still ? sample : fetched;
  const supporters = credits?.supporters ?? [];
  const list = useRef<HTMLOListElement>(null);
  useRoll(list, still);

  return (
    <div className="ov-credits" data-credits>
      <bdi className="ov-line ov-kicker">{credits?.title || state.organization.name}</bdi>
      <div className="ov-line ov-thanks">{t('overlay.thanks')}</div>
      {supporters.length > 0 && <div className="ov-supported">{t('overlay.supportedBy')}</div>}
      <div className="ov-roll">
        <ol ref={list}>
          {supporters.map(({ name, stars }, index) => (
            <li key={index}>
              <bdi className="ov-line">{senderName(name)}</bdi>
              <span className="ov-number">
                <Star /> {countText(stars)}
              </span>
            </li>
          ))}
          {credits?.more && <li>{t('overlay.manyMore')}</li>}
        </ol>
      </div>
    </div>
  );
}
