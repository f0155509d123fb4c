import type { APIGatewayProxyStructuredResultV2 as Result } from 'aws-lambda';
import { randomBytes, randomUUID } from 'node:crypto';
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Trigger } from '#shared/contracts/triggers';
import type { Invoke } from '../functions';
import { json, type Reply } from '../http';
import { Tasks } from '../tasks';
import { queryOf } from './http-api';

const MAX_FRAME_BYTES = 32 * 1024;
const MAX_MESSAGE_BYTES = 128 * 1024;
const awsLimits = { idleMs: 10 * 60_000, lifeMs: 2 * 60 * 60_000 };

const eventTypes = { $connect: 'CONNECT', $disconnect: 'DISCONNECT', $default: 'MESSAGE' };

interface Identity {
  connectionId: string;
  connectedAt: number;
}

const awsError = (status: number, type: string): Reply =>
  json(status, { message: type }, { 'x-amzn-errortype': type });

/** API Gateway's WebSocket API and its management API. */
export class SocketApi {
  /** These apply to connections made from now on. */
  limits = { ...awsLimits };
  /** While true, new connections are turned away. */
  refusing = false;
  /** While true, pushes are acknowledged and never arrive. */
  losingPushes = false;
  readonly tasks = new Tasks();
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  private readonly open = new Map<string, { socket: WebSocket; idle: NodeJS.Timeout }>();

  constructor(
    private readonly triggers: Trigger[],
    private readonly invoke: Invoke,
  ) {}

  get count(): number {
    return this.open.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, url: URL): void {
    stream.on('error', () => stream.destroy());
    this.tasks.run(this.connect(request, stream, head, url));
  }

  /** PostToConnection and DeleteConnection. */
  manage(method: string | undefined, connectionId: string, data: Buffer): Reply {
    if (method !== 'POST' && method !== 'DELETE') return awsError(400, 'UnknownOperationException');
    if (data.length > MAX_MESSAGE_BYTES) return awsError(413, 'PayloadTooLargeException');
    const { socket, idle } = this.open.get(connectionId) ?? {};
    if (!socket || socket.readyState !== socket.OPEN) return awsError(410, 'GoneException');
    idle?.refresh();
    if (method === 'DELETE') socket.close(1000);
    else if (data.length > MAX_FRAME_BYTES) socket.close(1009);
    else if (!this.losingPushes) socket.send(data, { binary: false });
    return { status: method === 'DELETE' ? 204 : 200 };
  }

  /** Cuts every connection as a network fault would, and waits for `$disconnect`. */
  async dropAll(): Promise<void> {
    const closing = [...this.open.values()].map(({ socket }) => {
      socket.terminate();
      return new Promise((closed) => socket.once('close', closed));
    });
    await Promise.all(closing);
    await this.tasks.idle();
  }

  async stop(): Promise<void> {
    this.refusing = true;
    await this.tasks.idle();
    await this.dropAll();
  }

  clearFaults(): void {
    this.limits = { ...awsLimits };
    this.refusing = this.losingPushes = false;
  }

  private async connect(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    url: URL,
  ): Promise<void> {
    const identity = { connectionId: randomBytes(11).toString('base64'), connectedAt: Date.now() };
    const fields = { headers: request.headers, queryStringParameters: queryOf(url) };
    const { statusCode = 200 } = this.refusing
      ? { statusCode: 503 }
      : await this.route('$connect', identity, fields);
    if (statusCode >= 300) {
      stream.end(`HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\nConnection: close\r\n\r\n`);
    } else {
      this.server.handleUpgrade(request, stream, head, (socket) => this.adopt(socket, identity));
    }
  }

  private adopt(socket: WebSocket, identity: Identity): void {
    const goAway = (): void => socket.close(1001, 'Going away');
    const idle = setTimeout(goAway, this.limits.idleMs);
    const life = setTimeout(goAway, this.limits.lifeMs);
    this.open.set(identity.connectionId, { socket, idle });

    // ws has already closed the connection with the matching code.
    socket.on('error', () => {});
    socket.on('message', (data, isBinary) => {
      if (isBinary) return socket.close(1003);
      idle.refresh();
      const answered = this.route('$default', identity, { body: data.toString() });
      this.tasks.run(answered.then(({ body }) => body && socket.send(body)));
    });
    socket.on('close', () => {
      clearTimeout(idle);
      clearTimeout(life);
      this.open.delete(identity.connectionId);
      this.tasks.run(this.route('$disconnect', identity, {}));
    });
  }

  private async route(
    routeKey: keyof typeof eventTypes,
    identity: Identity,
    fields: object,
  ): Promise<Result> {
    const trigger = this.triggers.find(
      ({ source }) => source.kind === 'socket' && source.routeKey === routeKey,
    );
    if (!trigger) return {};
    const requestContext = {
      ...identity,
      routeKey,
      eventType: eventTypes[routeKey],
      messageDirection: 'IN',
      apiId: 'local',
      stage: 'local',
      domainName: '127.0.0.1',
      requestId: randomUUID(),
      requestTimeEpoch: Date.now(),
      identity: { sourceIp: '127.0.0.1' },
    };
    const event = { ...fields, requestContext, isBase64Encoded: false };
    try {
      return (await this.invoke(`triggers/${trigger.name}`, event, trigger.timeoutSeconds)) ?? {};
    } catch (error) {
      console.error(`${trigger.name} failed:`, error);
      return { statusCode: 502 };
    }
  }
}
