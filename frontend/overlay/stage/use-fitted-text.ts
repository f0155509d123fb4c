import { useLayoutEffect, type RefObject } from 'react';

/** Each size that is tried costs a layout, and one that is new to the browser several times that. */
const STEP = 1 / 32;
/** Widths are reported in whole pixels, and less than one too many already brings an ellipsis. */
const SLACK = 1.02;

type Bounds = 'width' | 'both';

const roundDown = (scale: number): number => Math.floor(scale / STEP) * STEP;

/** The least that type must shrink by for no line to be cut short, as a factor. 1 if none is. */
function shrinkNeeded(element: Element): number {
  const factors = [...element.querySelectorAll('[data-fit]')].map((line) => {
    const cutPx = line.scrollWidth - line.clientWidth;
    const rowPx = Math.max(line.clientWidth, line.parentElement?.clientWidth ?? 0);
    return cutPx > 0 ? rowPx / (rowPx + cutPx) : 1;
  });
  return Math.min(1, ...factors);
}

function fit(element: HTMLElement, smallest: number, bounds: Bounds): void {
  const tryScale = (scale: number): void =>
    element.style.setProperty('--fit', String(scale * SLACK));
  const isTooTall = (): boolean => element.scrollHeight > element.clientHeight + 1;

  let fits = 1;
  while (fits > smallest) {
    tryScale(fits);
    const factor = shrinkNeeded(element);
    if (factor === 1) break;
    fits = Math.max(smallest, roundDown(fits * factor));
  }

  // Text that wraps gets shorter in jumps, so its size is searched for.
  if (bounds === 'both' && fits > smallest && isTooTall()) {
    let tooLarge = fits;
    fits = smallest;
    while (tooLarge - fits > STEP / 2) {
      const scale = (fits + tooLarge) / 2;
      tryScale(scale);
      if (isTooTall()) tooLarge = scale;
      else fits = scale;
    }
  }
  element.style.setProperty('--fit', String(fits));
}

/**
 * Sets `--fit` on an element to the largest scale, from `smallest` to 1, at which its content is
 * no taller than it and no `[data-fit]` line is cut short. Measures again when its box is resized.
 * Bound only the `width` of what holds an animation, which adds to the height while it runs.
 */
export function useFittedText(
  ref: RefObject<HTMLElement | null>,
  smallest: number,
  content: string,
  bounds: Bounds = 'both',
): void {
  useLayoutEffect(() => {
    const element = ref.current;
    const box = element?.closest('.ov-box, .ov-stage');
    if (!element || !box) return;
    const refit = (): void => fit(element, smallest, bounds);
    // An observer reports once at the start too, before the first paint.
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [ref, smallest, content, bounds]);
}
