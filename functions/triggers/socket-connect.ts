import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import { hasRole } from '#shared/roles';
import { knownUser } from '../people/enrol';
import { checkKey } from '../http/access';
import { now } from '../base/ids';
import { errorResponse, type HttpResponse } from '../http/response';
import { verifySession } from '../services/clerk';
import { connectionSlot, overlayRoom, type Connection } from '../store/entities/connections';
import { overwrite } from '../store/table';

/** A browser cannot set headers on a socket, so the key or token comes in the query. */
type Credentials = { key?: string; token?: string };

async function admit({
  key,
  token = '',
}: Credentials): Promise<Pick<Connection, 'room' | 'clerkId'>> {
  if (key) {
    await checkKey('overlay', key);
    return { room: overlayRoom(key) };
  }
  const { clerkId, role } = await knownUser(await verifySession(token));
  return { room: hasRole(role, 'moderator') ? 'staff' : 'viewer', clerkId };
}

export async function handler(
  event: APIGatewayProxyWebsocketEventV2 & { queryStringParameters?: Credentials | null },
): Promise<HttpResponse> {
  try {
    const id = event.requestContext.connectionId;
    const admitted = await admit(event.queryStringParameters ?? {});
    await overwrite(connectionSlot(id), { id, ...admitted, connectedAt: now() });
    return { statusCode: 200 };
  } catch (error) {
    return { statusCode: errorResponse(error, '$connect').statusCode };
  }
}
