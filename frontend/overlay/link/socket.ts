import ReconnectingWebSocket from 'partysocket/ws';
import type { SocketEvent } from '#shared/contracts/events';
import type { SocketListener } from './server';

/** API Gateway closes a socket after 10 idle minutes; a short ping also finds a dead line early. */
const PING_MS = 20_000;
const JITTER_MS = 1_000;

export function openSocket(url: string, listener: SocketListener): () => void {
  let attempts = 0;
  let heard = true;

  // The library's back-off has no jitter, so the address makes each reconnect wait its turn.
  const address = (): Promise<string> =>
    new Promise((resolve) => setTimeout(resolve, attempts++ && Math.random() * JITTER_MS, url));
  const socket = new ReconnectingWebSocket(address, [], {
    minReconnectionDelay: 500,
    maxReconnectionDelay: 8_000,
    maxEnqueuedMessages: 0,
  });

  socket.onopen = () => {
    heard = true;
    listener.onOpen();
  };
  socket.onclose = () => listener.onClose();
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    heard = true;
    listener.onEvent(JSON.parse(data) as SocketEvent);
  };

  const pings = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (heard) socket.send('ping');
    else socket.reconnect();
    heard = false;
  }, PING_MS);

  return () => {
    clearInterval(pings);
    socket.close();
  };
}
