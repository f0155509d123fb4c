import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartError } from './start-error';

export interface Reply {
  status: number;
  headers?: Record<string, string | string[]>;
  body?: string | Buffer;
}

/** Thrown to end a request with this reply. */
export class Refusal extends Error {
  constructor(readonly reply: Reply) {
    super(String(reply.body));
  }
}

export function json(status: number, value: unknown, headers?: Reply['headers']): Reply {
  const body = JSON.stringify(value);
  return { status, headers: { 'content-type': 'application/json', ...headers }, body };
}

/** A refusal in the shape of the app's own errors. */
export function refusal(status: number, code: string, error: string): Refusal {
  return new Refusal(json(status, { error, code }));
}

/** API Gateway's limit on a request body. No stand-in needs more. */
const MAX_BODY_BYTES = 10 * 1024 * 1024;

export async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // Reading on past the limit lets the client finish sending, and so hear the refusal.
  request.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
  });
  await once(request, 'end');
  if (bytes > MAX_BODY_BYTES) throw new Refusal(json(413, { message: 'Request Entity Too Large' }));
  return Buffer.concat(chunks);
}

/** A listener that sends what `answer` returns. With no reply, `answer` has responded itself. */
export function listener(
  answer: (request: IncomingMessage, response: ServerResponse) => Promise<Reply | undefined>,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    const reply = await answer(request, response).catch((error: unknown) => {
      if (error instanceof Refusal) return error.reply;
      if (!request.socket.destroyed) console.error(error);
      return json(500, { message: 'Internal Server Error' });
    });
    if (!reply || response.headersSent) return;
    response.statusCode = reply.status;
    for (const [name, value] of Object.entries(reply.headers ?? {})) {
      response.setHeader(name, value);
    }
    response.end(reply.body);
  };
}

/** Listens on the loopback address only, and returns the origin. */
export async function listen(server: Server, port: number): Promise<string> {
  // Clients close idle connections first, so none is cut just as a request sets out.
  server.keepAliveTimeout = 120_000;
  try {
    await once(server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = { EADDRINUSE: 'is already in use', EACCES: 'needs privileges' }[code ?? ''];
    if (!cause) throw error;
    throw new StartError(`Port ${port} ${cause}. Set PORT to another port.`);
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
