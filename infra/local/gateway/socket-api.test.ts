import { ApiGatewayManagementApi } from '@aws-sdk/client-apigatewaymanagementapi';
import { scriptedFunctions } from '../../../test/scripted-functions';
import { useApp } from '../../../test/use-app';

const script = scriptedFunctions();
const app = useApp({ functions: script.load });
beforeEach(() => script.clear());

const gateway = () => new ApiGatewayManagementApi({ endpoint: process.env.SOCKET_CALLBACK_URL });
const push = (ConnectionId: string, Data = '{"type":"pong"}') =>
  gateway().postToConnection({ ConnectionId, Data });

async function connect() {
  const socket = await app.socket({ key: 'k' });
  const event = script.eventsOf('triggers/socket-connect').at(-1);
  return { socket, event, id: event.requestContext.connectionId };
}

test('a connection runs $connect, takes pushes, and is gone after $disconnect', async () => {
  const { socket, event, id } = await connect();
  expect(event).toMatchObject({
    queryStringParameters: { key: 'k' },
    requestContext: { routeKey: '$connect', eventType: 'CONNECT' },
  });
  await push(id);
  expect(await socket.next('pong')).toEqual({ type: 'pong' });

  await app.host.sockets.dropAll();
  expect(script.eventsOf('triggers/socket-disconnect')).toMatchObject([
    { requestContext: { connectionId: id } },
  ]);
  await expect(push(id)).rejects.toMatchObject({ name: 'GoneException' });
});

test("$connect's refusal is the handshake's status", async () => {
  script.on('triggers/socket-connect', () => ({ statusCode: 401 }));
  await expect(connect()).rejects.toThrow('401');
});

test('a connection does not exist until $connect returns', async () => {
  let outcome;
  script.on('triggers/socket-connect', async ({ requestContext }) => {
    outcome = await push(requestContext.connectionId).catch((error) => error.name);
  });
  await connect();
  expect(outcome).toBe('GoneException');
});

test("a text message gets $default's body back", async () => {
  script.on('triggers/socket-ping', ({ body }) => ({
    body: JSON.stringify({ type: 'pong', body }),
  }));
  const { socket } = await connect();
  socket.send('hello');
  expect(await socket.next('pong')).toMatchObject({ body: 'hello' });
});

test.each([
  ['DeleteConnection', 1000, ({ id }) => gateway().deleteConnection({ ConnectionId: id })],
  ['a push over 32 KB', 1009, ({ id }) => push(id, 'x'.repeat(33_000))],
  ['a frame over 32 KB', 1009, ({ socket }) => socket.send('x'.repeat(33_000))],
  ['a binary frame', 1003, ({ socket }) => socket.send(Buffer.from('x'))],
])('%s closes the socket with %d', async (_name, code, act) => {
  const connection = await connect();
  await act(connection);
  expect(await connection.socket.closed).toBe(code);
});

test.each(['idleMs', 'lifeMs'])('a socket is closed at the limit %s', async (limit) => {
  app.host.sockets.limits[limit] = 50;
  const { socket } = await connect();
  expect(await socket.closed).toBe(1001);
});
