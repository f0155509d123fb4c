import pMap from 'p-map';
import * as z from 'zod';
import { idFrom } from '../../base/ids';
import { entity, fields } from '../entity';
import { expiresIn, partition } from '../keys';
import { list } from '../query';
import { record, type Slot } from '../slot';

/** API Gateway closes every socket after two hours, and may never tell us. */
const LIFE_MS = 2 * 3_600_000;

/** The cheapest query pays for 4 kB, which holds about this many. */
const CONNECTIONS_PER_QUERY = 12;
const MANY_USERS = 10;

/** Overlays are grouped by their key, so a replaced key's sockets get nothing more. */
const room = z.union([z.enum(['staff', 'viewer']), z.templateLiteral(['overlay#', z.string()])]);
export type Room = z.infer<typeof room>;

export function overlayRoom(key: string): Room {
  return `overlay#${idFrom('room', key)}`;
}

const schema = fields({
  id: z.string(),
  room,
  clerkId: z.string().optional(),
  connectedAt: z.string(),
});
export type Connection = z.infer<typeof schema>;

const connections = entity('connection', schema);

export const connectionSlot = (id: string): Slot<Connection | undefined> =>
  record(connections, partition('SOCKET', id), 'SOCKET', ({ room, clerkId = '' }) => ({
    listPk: partition('SOCKETS', room),
    listSk: `${clerkId}#${id}`,
    ...expiresIn(0.1),
  }));

function isAlive({ connectedAt }: Connection): boolean {
  return Date.now() - Date.parse(connectedAt) < LIFE_MS;
}

export async function listConnections(room: Room, clerkId?: string): Promise<Connection[]> {
  const range = { index: 'list', prefix: clerkId && `${clerkId}#` } as const;
  const listed = await list(connections, partition('SOCKETS', room), range);
  return listed.filter(isAlive);
}

/** Reads the whole room if that costs less than asking for each user. */
export async function connectionsOfUsers(room: Room, clerkIds: string[]): Promise<Connection[]> {
  if (clerkIds.length >= MANY_USERS) {
    const most = clerkIds.length * CONNECTIONS_PER_QUERY;
    const all = await list(connections, partition('SOCKETS', room), { index: 'list' }, most);
    const wanted = new Set<string | undefined>(clerkIds);
    if (all.length < most) return all.filter((each) => wanted.has(each.clerkId) && isAlive(each));
  }
  return (await pMap(clerkIds, (id) => listConnections(room, id), { concurrency: 20 })).flat();
}
