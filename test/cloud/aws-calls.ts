import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { ACCOUNT_ID } from './assembly';

const arn = (service, resource) => `arn:aws:${service}:us-east-1:${ACCOUNT_ID}:${resource}`;

const transactionActions = {
  Put: 'PutItem',
  Update: 'UpdateItem',
  Delete: 'DeleteItem',
  ConditionCheck: 'ConditionCheckItem',
};

function tableCalls(operation, input) {
  if (operation === 'TransactWriteItems') {
    return input.TransactItems.flatMap(Object.entries).flatMap(([kind, part]) =>
      tableCalls(transactionActions[kind], part),
    );
  }
  const tables = input.RequestItems ? Object.keys(input.RequestItems) : [input.TableName];
  const index = input.IndexName ? `/index/${input.IndexName}` : '';
  const writtenKey = operation === 'GetItem' ? undefined : (input.Item ?? input.Key)?.pk.S;
  return tables.map((table) => ({
    action: `dynamodb:${operation}`,
    resource: arn('dynamodb', `table/${table}${index}`),
    context: writtenKey ? { 'dynamodb:LeadingKeys': [writtenKey] } : {},
  }));
}

function jsonCalls(target, input) {
  const [service, operation] = target.split('.');
  if (service.startsWith('DynamoDB_')) return tableCalls(operation, input);
  if (target === 'AmazonSSM.GetParameter') {
    return [{ action: 'ssm:GetParameter', resource: arn('ssm', `parameter${input.Name}`) }];
  }
  if (target === 'AWSEvents.PutEvents') {
    return input.Entries.map(({ EventBusName, Source }) => ({
      action: 'events:PutEvents',
      resource: arn('events', `event-bus/${EventBusName}`),
      context: { 'events:source': [Source] },
    }));
  }
  return [{ action: `unknown:${target}`, resource: '*' }];
}

function bucketCalls({ method, headers }, url) {
  const object = (path) => `arn:aws:s3:::${decodeURIComponent(path).replace(/^\//, '')}`;
  if (url.searchParams.has('versions'))
    return [{ action: 's3:ListBucketVersions', resource: object(url.pathname.replace(/\/$/, '')) }];
  const deletion = url.searchParams.has('versionId') ? 'DeleteObjectVersion' : 'DeleteObject';
  const removal = url.searchParams.has('uploadId') ? 'AbortMultipartUpload' : deletion;
  const actions = {
    GET: 'GetObject',
    HEAD: 'GetObject',
    PUT: 'PutObject',
    POST: 'PutObject',
    DELETE: removal,
  };
  const source = headers['x-amz-copy-source'];
  return [
    { action: `s3:${actions[method]}`, resource: object(url.pathname) },
    ...(source ? [{ action: 's3:GetObject', resource: object(source) }] : []),
  ];
}

/** What IAM is asked when AWS gets this request. `socketStage` is `<api id>/<stage>`. */
function authorizations(request, url, body, socketStage) {
  const target = request.headers['x-amz-target'];
  if (target) return jsonCalls(target, JSON.parse(body));
  if (url.pathname === '/v1/speech') return [{ action: 'polly:SynthesizeSpeech', resource: '*' }];
  if (!/\/(@|%40)connections\//.test(url.pathname)) return bucketCalls(request, url);
  const resource = arn(
    'execute-api',
    `${socketStage}/${request.method}/@connections/{connectionId}`,
  );
  return [{ action: 'execute-api:ManageConnections', resource }];
}

/**
 * Stands between the functions and a local AWS endpoint, and reports each call. A function signs
 * with its own id as the session token, so a presigned address counts for the one that made it.
 */
export async function recordCalls(endpoint, socketStage, report) {
  const upstream = new URL(endpoint);
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, upstream);
    const body = await buffer(request);
    const { method, headers } = request;
    const caller = headers['x-amz-security-token'] ?? url.searchParams.get('X-Amz-Security-Token');
    for (const call of authorizations(request, url, body, socketStage)) {
      report({ caller, context: {}, ...call });
    }
    send(url, { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    )
      .on('error', (error) => response.destroy(error))
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${upstream.pathname.replace(/\/$/, '')}`,
    close: () => server.close().closeAllConnections(),
  };
}
