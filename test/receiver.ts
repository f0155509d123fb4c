import { createServer, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import { Webhook } from 'standardwebhooks';
import { close, listen } from '../infra/local/http';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}
type Answer = { status: number; headers?: OutgoingHttpHeaders };

/** A webhook's receiver on this machine. */
export class Receiver {
  readonly requests: Received[] = [];
  url = '';
  answer: (request: Received) => Answer | Promise<Answer> = () => ({ status: 200 });

  private readonly server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const received = { path: request.url ?? '', headers: request.headers, body };
    this.requests.push(received);
    const { status, headers } = await this.answer(received);
    response.writeHead(status, headers).end();
  });

  static async start(): Promise<Receiver> {
    const receiver = new Receiver();
    receiver.url = `${await listen(receiver.server, 0)}/hook`;
    return receiver;
  }

  /** What has arrived, as the specification's own library reads it. It throws on a bad signature. */
  verified(secret: string): { type: string; timestamp: string; data: Record<string, unknown> }[] {
    return this.requests.map(
      ({ body, headers }) =>
        new Webhook(secret).verify(body, headers as Record<string, string>) as never,
    );
  }

  stop(): Promise<unknown> {
    return close(this.server);
  }
}
