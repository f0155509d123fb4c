import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import pMap from 'p-map';
import { socketEvents, type Audience, type SocketEvent } from '#shared/contracts/events';
import { config } from '../base/config';
import { lazy } from '../base/lazy';
import { givingUpAfter } from '../base/request-timeout';
import { logFailure } from '../base/log';
import {
  connectionSlot,
  listConnections,
  overlayRoom,
  type Connection,
} from '../store/entities/connections';
import { keysSlot } from '../store/entities/settings';
import { discard, read } from '../store/table';

/** API Gateway closes a socket that is sent a larger frame. */
export const MAX_FRAME_BYTES = 32 * 1024;
/** A socket that is still connecting also answers "gone". */
const CONNECTING_MS = 10_000;
const FAN_OUT = { concurrency: 50 };

const gateway = lazy(
  () =>
    new ApiGatewayManagementApiClient({
      endpoint: config.socketCallbackUrl(),
      maxAttempts: 2,
      requestHandler: givingUpAfter(2_000),
    }),
);

function isGone(error: unknown): boolean {
  return (error as Error).name === 'GoneException';
}

export async function disconnect(connections: Connection[]): Promise<void> {
  await pMap(
    connections,
    async ({ id }) => {
      await discard(connectionSlot(id));
      await gateway()
        .send(new DeleteConnectionCommand({ ConnectionId: id }))
        .catch((error: unknown) => isGone(error) || logFailure('A socket was not closed', error));
    },
    FAN_OUT,
  );
}

async function post(connection: Connection, frames: string[]): Promise<void> {
  // A client reloads its state on reconnecting, which gets it what no frame can hold.
  if (frames.some((frame) => Buffer.byteLength(frame) > MAX_FRAME_BYTES))
    return disconnect([connection]);
  try {
    for (const Data of frames) {
      await gateway().send(new PostToConnectionCommand({ ConnectionId: connection.id, Data }));
    }
  } catch (error) {
    if (!isGone(error)) return logFailure('A push failed', error);
    if (Date.now() - Date.parse(connection.connectedAt) > CONNECTING_MS) {
      await discard(connectionSlot(connection.id));
    }
  }
}

function contractOf(event: SocketEvent): (typeof socketEvents)[number] {
  const contract = socketEvents.find(({ type }) => type === event.type);
  if (!contract) throw new Error(`The socket event ${event.type} has no contract.`);
  return contract;
}

/** Sends the events to each connection in order, trimmed to their contracts. */
export async function sendTo(connections: Connection[], ...events: SocketEvent[]): Promise<void> {
  if (connections.length === 0) return;
  const frames = events.map((event) => JSON.stringify(contractOf(event).schema.parse(event)));
  await pMap(connections, (connection) => post(connection, frames), FAN_OUT);
}

export async function connectionsOf(...audiences: Audience[]): Promise<Connection[]> {
  const found = await pMap(audiences, async (audience) => {
    if (audience === 'user') throw new Error("A user's own events need their id.");
    if (audience !== 'overlay') return listConnections(audience);
    const { overlay } = await read(keysSlot());
    return overlay ? listConnections(overlayRoom(overlay)) : [];
  });
  return found.flat();
}

/** Sends an event to all whom its contract names. The socket is only a shortcut, so it never fails. */
export async function push(event: SocketEvent): Promise<void> {
  try {
    await sendTo(await connectionsOf(...contractOf(event).to), event);
  } catch (error) {
    logFailure('A push failed', error, { type: event.type });
  }
}
