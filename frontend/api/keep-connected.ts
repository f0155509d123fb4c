import ReconnectingWebSocket from 'partysocket/ws';
import type { SocketEvent } from '#shared/contracts/events';

const CONNECT_TIMEOUT_MS = 10_000;
const PONG_TIMEOUT_MS = 15_000;

export interface SocketListener {
  onEvent(event: SocketEvent): void;
  onOpen(): void;
  onClose(): void;
}

export interface SocketPace {
  /** Finds a dead line. Keep it under 10 minutes, after which API Gateway closes an idle socket. */
  pingMs: number;
  /** The first and the longest wait before reconnecting. Each is stretched up to threefold. */
  firstRetryMs: number;
  longestRetryMs: number;
}

/** Opens a socket and keeps it open. Returns the function that closes it. */
export function keepConnected(
  address: string | (() => Promise<string>),
  { pingMs, firstRetryMs, longestRetryMs }: SocketPace,
  listener: SocketListener,
): () => void {
  // Each page draws its own delays, so that a crowd cut off together does not return together.
  const jitter = 1 + Math.random() * 2;
  const socket = new ReconnectingWebSocket(address, [], {
    minReconnectionDelay: firstRetryMs * jitter,
    maxReconnectionDelay: longestRetryMs * jitter,
    connectionTimeout: CONNECT_TIMEOUT_MS,
    maxEnqueuedMessages: 0,
  });
  let pongTimer: number | undefined;

  socket.onopen = () => listener.onOpen();
  socket.onclose = () => {
    clearTimeout(pongTimer);
    listener.onClose();
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    clearTimeout(pongTimer);
    listener.onEvent(JSON.parse(data) as SocketEvent);
  };
  const pingTimer = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    socket.send('ping');
    pongTimer = window.setTimeout(() => socket.reconnect(), PONG_TIMEOUT_MS);
  }, pingMs);

  return () => {
    clearInterval(pingTimer);
    clearTimeout(pongTimer);
    socket.close();
  };
}
