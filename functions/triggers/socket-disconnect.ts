import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import { connectionSlot } from '../store/entities/connections';
import { discard } from '../store/table';

export async function handler(
  event: APIGatewayProxyWebsocketEventV2,
): Promise<{ statusCode: number }> {
  await discard(connectionSlot(event.requestContext.connectionId));
  return { statusCode: 200 };
}
