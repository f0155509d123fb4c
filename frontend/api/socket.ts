import ReconnectingWebSocket from 'partysocket/ws';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { SocketEvent } from '#shared/contracts/events';
import { queryClient, refresh } from './queries';

/** API Gateway closes a socket that has been idle for 10 minutes. */
const PING_MS = 4 * 60_000;
const PONG_TIMEOUT_MS = 15_000;
const ALWAYS_ON_SCREEN = ['GET /api/users/me', 'GET /api/public/show'] as const;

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
  // Each page draws its own delays, so that a crowd cut off together does not return together.
  const jitter = 1 + Math.random() * 2;
  const socket = new ReconnectingWebSocket(address, [], {
    minReconnectionDelay: 1_000 * jitter,
    maxReconnectionDelay: 15_000 * jitter,
    connectionTimeout: 10_000,
    maxEnqueuedMessages: 0,
  });
  let missedEvents = false;
  let pongTimer: number | undefined;

  socket.onopen = () => {
    setOpen(true);
    // Even the first connection opens after the page's first reads.
    void (missedEvents ? queryClient.invalidateQueries() : refresh(...ALWAYS_ON_SCREEN));
  };
  socket.onclose = () => {
    missedEvents = true;
    clearTimeout(pongTimer);
    setOpen(false);
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    clearTimeout(pongTimer);
    const event = JSON.parse(data) as SocketEvent;
    eventListeners.forEach((listener) => listener(event));
  };
  const pingTimer = setInterval(() => {
    if (!isOpen) return;
    socket.send('ping');
    pongTimer = window.setTimeout(() => socket.reconnect(), PONG_TIMEOUT_MS);
  }, PING_MS);

  return () => {
    clearInterval(pingTimer);
    clearTimeout(pongTimer);
    socket.close();
  };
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
