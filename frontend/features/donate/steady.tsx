import { useLayoutEffect, useRef, type ReactNode } from 'react';

const CALM_MS = 4_000;
const STIRRINGS = ['pointerdown', 'keydown', 'scroll'];

function holdSteady(room: HTMLElement, content: HTMLElement): () => void {
  let timer: number | undefined;

  function fit(mayJump = false): void {
    const [heldPx, wantedPx, scrolledPx] = [room.offsetHeight, content.offsetHeight, scrollY];
    // Near the page's top there is too little to scroll back, so the gap stays for a calm moment.
    const heightPx = mayJump ? wantedPx : Math.max(wantedPx, heldPx - scrolledPx);
    room.style.height = `${heightPx}px`;
    if (heightPx !== heldPx) scrollTo(scrollX, scrolledPx + heightPx - heldPx);
    awaitCalm();
  }
  function awaitCalm(): void {
    clearTimeout(timer);
    if (room.offsetHeight > content.offsetHeight) timer = window.setTimeout(fit, CALM_MS, true);
  }

  room.style.height = `${content.offsetHeight}px`;
  const observer = new ResizeObserver(() => fit());
  observer.observe(content);
  for (const name of STIRRINGS) addEventListener(name, awaitCalm);
  return () => {
    observer.disconnect();
    clearTimeout(timer);
    for (const name of STIRRINGS) removeEventListener(name, awaitCalm);
  };
}

/**
 * For what comes and goes above the form. The page scrolls by as much as this grows or shrinks, so
 * that the form stays under the finger. Browsers do not do so at the page's top, nor does Safari.
 */
export function Steady({ children }: { children: ReactNode }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = room;
    return current ? holdSteady(current, current.firstElementChild as HTMLElement) : undefined;
  }, []);
  return (
    <div ref={room} className="tip-steady">
      <div>{children}</div>
    </div>
  );
}
