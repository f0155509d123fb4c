/** A value kept in the browser. Where storage is blocked or full, it is simply not kept. */
export interface Stored<Value> {
  read: () => Value | undefined;
  /** Undefined forgets the value. */
  write: (value: Value | undefined) => void;
}

export function stored<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
): Stored<Value> {
  const key = `ovation:${name}`;
  return {
    read() {
      try {
        return (JSON.parse(window[area].getItem(key) ?? 'null') as Value | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch {
        // The page works on without it.
      }
    },
  };
}
