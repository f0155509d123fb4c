import { useEffect, useEffectEvent, useState } from 'react';

const EVERY_MS = 60_000;
const RETRY_MS = 3_000;

/** Reads at once, whenever `cue` changes, and each minute. After a failure the last value stays. */
export function useReread<Value>(read: () => Promise<Value>, cue: string): Value | undefined {
  const [value, setValue] = useState<Value>();
  const readNow = useEffectEvent(read);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    async function again(): Promise<void> {
      const fresh = await readNow().catch(() => undefined);
      if (isOver) return;
      if (fresh !== undefined) setValue(fresh);
      timer = setTimeout(() => void again(), fresh === undefined ? RETRY_MS : EVERY_MS);
    }
    void again();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [cue]);
  return value;
}
