import pMap from 'p-map';
import { idFrom } from '../../base/ids';
import { list } from '../query';
import { expiresIn, partition, record, type Slot } from '../slot';

/** API Gateway closes every socket after two hours, and may never tell us. */
const LIFE_MS = 2 * 3_600_000;

/** The cheapest query pays for 4 kB, which holds about this many. */
const CONNECTIONS_PER_QUERY = 12;
const MANY_USERS = 10;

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

function isAlive({ connectedAt }: Connection): boolean {
  return Date.now() - Date.parse(connectedAt) < LIFE_MS;
}

export async function listConnections(room: Room, clerkId?: string): Promise<Connection[]> {
  const range = { index: 'list', prefix: clerkId && `${clerkId}#` } as const;
  const connections = await list<Connection>(partition('SOCKETS', room), range);
  return connections.filter(isAlive);
}

/** Reads the whole room if that costs less than asking for each user. */
export async function connectionsOfUsers(room: Room, clerkIds: string[]): Promise<Connection[]> {
  if (clerkIds.length >= MANY_USERS) {
    const most = clerkIds.length * CONNECTIONS_PER_QUERY;
    const all = await list<Connection>(partition('SOCKETS', room), { index: 'list' }, most);
    const wanted = new Set<string | undefined>(clerkIds);
    if (all.length < most) return all.filter((each) => wanted.has(each.clerkId) && isAlive(each));
  }
  return (await pMap(clerkIds, (id) => listConnections(room, id), { concurrency: 20 })).flat();
}
