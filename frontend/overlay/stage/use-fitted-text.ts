import { useLayoutEffect, type RefObject } from 'react';

const STEPS = 7;
/** Widths are reported in whole pixels, and less than one too many already brings an ellipsis. */
const SLACK = 1.02;

type Bounds = 'width' | 'both';

function overflows(element: Element, bounds: Bounds): boolean {
  const texts = [...element.querySelectorAll('[data-fit]')];
  return (
    (bounds === 'both' && element.scrollHeight > element.clientHeight + 1) ||
    texts.some((text) => text.scrollWidth > text.clientWidth)
  );
}

function fit(element: HTMLElement, smallest: number, bounds: Bounds): void {
  const overflowsAt = (scale: number): boolean => {
    element.style.setProperty('--fit', String(scale * SLACK));
    return overflows(element, bounds);
  };
  let [fits, tooLarge] = [overflowsAt(1) ? smallest : 1, 1];
  for (let step = 0; step < STEPS && fits < 1; step++) {
    const scale = (fits + tooLarge) / 2;
    if (overflowsAt(scale)) tooLarge = scale;
    else fits = scale;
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
