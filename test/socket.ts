import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { SocketEvent } from '#shared/contracts/events';

const WAIT_MS = 10_000;

type EventOf<Type> = Extract<SocketEvent, { type: Type }>;

/** A client's socket that keeps every event it is sent. */
export class TestSocket {
  readonly events: SocketEvent[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  private readonly taken = new Set<SocketEvent>();

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data) => this.events.push(JSON.parse(data.toString())));
    this.closed = new Promise((resolve) => socket.on('close', resolve));
  }

  /** Rejects with "Unexpected server response: <status>" if the connection is refused. */
  static async open(url: string): Promise<TestSocket> {
    const socket = new WebSocket(url);
    const opened = new TestSocket(socket);
    await once(socket, 'open');
    socket.on('error', () => {});
    return opened;
  }

  /** The oldest event of this type that `next` has not yet returned, waiting for it if need be. */
  async next<Type extends SocketEvent['type']>(type: Type): Promise<EventOf<Type>> {
    const signal = AbortSignal.timeout(WAIT_MS);
    for (;;) {
      const event = this.events.find((seen) => seen.type === type && !this.taken.has(seen));
      if (event) {
        this.taken.add(event);
        return event as EventOf<Type>;
      }
      await once(this.socket, 'message', { signal }).catch(() => {
        throw new Error(`No ${type} came. Received: ${this.events.map((seen) => seen.type)}`);
      });
    }
  }

  onEvent(listener: (event: SocketEvent) => void): void {
    this.socket.on('message', (data) => listener(JSON.parse(data.toString())));
  }

  send(data: string | Buffer = 'ping'): void {
    this.socket.send(data);
  }

  /** Resolves once everything that the server sent before now has arrived. */
  async flush(): Promise<void> {
    this.socket.ping();
    await once(this.socket, 'pong');
  }

  close(): Promise<number> {
    this.socket.close();
    return this.closed;
  }
}
