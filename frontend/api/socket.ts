import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { SocketEvent } from '#shared/contracts/events';
import { keepConnected, type SocketPace } from './keep-connected';
import { queryClient, refresh } from './queries';

/** Slow, as thousands of viewers may each hold a socket. */
const PACE: SocketPace = { pingMs: 4 * 60_000, firstRetryMs: 1_000, longestRetryMs: 15_000 };
const KEPT_BY_EVENTS = [
  'GET /api/users/me',
  'GET /api/public/show',
  'GET /api/stars/packages',
] as const;

type EventOf<Type> = Extract<SocketEvent, { type: Type }>;

const eventListeners = new Set<(event: SocketEvent) => void>();
const stateListeners = new Set<() => void>();
let isOpen = false;

function setOpen(open: boolean): void {
  isOpen = open;
  stateListeners.forEach((listener) => listener());
}

/** Opens the page's one socket and keeps it open. Returns the function that closes it. */
export function openSocket(address: () => Promise<string>): () => void {
  let missedEvents = false;
  return keepConnected(address, PACE, {
    onOpen() {
      setOpen(true);
      // Even the first connection opens after the page's first reads.
      void (missedEvents ? queryClient.invalidateQueries() : refresh(...KEPT_BY_EVENTS));
    },
    onClose() {
      missedEvents = true;
      setOpen(false);
    },
    onEvent: (event) => eventListeners.forEach((listener) => listener(event)),
  });
}

/** Calls `handle` with each event of one type. After a reconnect, every read is fetched again. */
export function useSocketEvent<Type extends SocketEvent['type']>(
  type: Type,
  handle: (event: EventOf<Type>) => void,
): void {
  const onEvent = useEffectEvent(handle);
  useEffect(() => {
    const listener = (event: SocketEvent): void => {
      if (event.type === type) onEvent(event as EventOf<Type>);
    };
    eventListeners.add(listener);
    return () => void eventListeners.delete(listener);
  }, [type]);
}

function watchState(listener: () => void): () => void {
  stateListeners.add(listener);
  return () => void stateListeners.delete(listener);
}

export function useSocketOpen(): boolean {
  return useSyncExternalStore(watchState, () => isOpen);
}
