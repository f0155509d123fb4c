import type { SocketEvent } from '#shared/contracts/events';

const pong: SocketEvent = { type: 'pong' };

/** Clients only listen. What they send keeps API Gateway from closing the socket as idle. */
export async function handler(): Promise<{ statusCode: number; body: string }> {
  return { statusCode: 200, body: JSON.stringify(pong) };
}
