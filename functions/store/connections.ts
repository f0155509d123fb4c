import { idFrom } from '../runtime/ids';
import { list } from './query';
import { expiresIn, partition, record, type Slot } from './slot';

/** API Gateway closes every socket after two hours, and may never tell us. */
const LIFE_MS = 2 * 3_600_000;

/** Overlays are grouped by their key, so a replaced key's sockets get nothing more. */
export type Room = 'staff' | 'viewer' | `overlay#${string}`;

export function overlayRoom(key: string): Room {
  return `overlay#${idFrom('room', key)}`;
}

export interface Connection {
  id: string;
  room: Room;
  clerkId?: string;
  connectedAt: string;
}

export const connectionSlot = (id: string): Slot<Connection | undefined> =>
  record<Connection>(partition('SOCKET', id), 'SOCKET', ({ room, clerkId = '' }) => ({
    listPk: partition('SOCKETS', room),
    listSk: `${clerkId}#${id}`,
    ...expiresIn(0.1),
  }));

export async function listConnections(room: Room, clerkId?: string): Promise<Connection[]> {
  const range = { index: 'list', prefix: clerkId && `${clerkId}#` } as const;
  const connections = await list<Connection>(partition('SOCKETS', room), range);
  return connections.filter(({ connectedAt }) => Date.now() - Date.parse(connectedAt) < LIFE_MS);
}
