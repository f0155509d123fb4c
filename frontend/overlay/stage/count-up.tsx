import { useEffect, useRef, useState, type ReactElement } from 'react';
import { countText } from '../../language/figures';
import { useVoice } from '../../language/voice';

const COUNT_MS = 900;

/** A number that rolls to each new value. */
export function CountUp({ value }: { value: number }): ReactElement {
  useVoice();
  const [shown, setShown] = useState(value);
  const element = useRef<HTMLSpanElement>(null);
  const reached = useRef(value);

  useEffect(() => {
    const from = reached.current;
    if (from === value) return;
    const startedAt = performance.now();
    // On air, the motion is for the audience, whatever the streaming machine prefers.
    const inApp = element.current?.closest('[data-still]');
    const instant = inApp && matchMedia('(prefers-reduced-motion: reduce)').matches;
    let frame = requestAnimationFrame(function step() {
      const part = instant ? 1 : Math.min(1, (performance.now() - startedAt) / COUNT_MS);
      reached.current = Math.round(value - (value - from) * (1 - part) ** 3);
      setShown(reached.current);
      if (part < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);

  return (
    <span ref={element} className="ov-number">
      {countText(shown)}
    </span>
  );
}
