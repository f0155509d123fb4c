import type { SecretName } from '#functions/base/config';
import { busSources } from '#shared/contracts/triggers';
import { Aws } from 'aws-cdk-lib';
import type { PolicyStatementProps } from 'aws-cdk-lib/aws-iam';
import { apiHost, arnOf, SOCKET_STAGE, type Backend } from './backend';
import { clerkKeysUrlOf } from './clerk-instance';
import type { Ability } from './function-list';
import { ORG_ID, stagePath } from './stage';

/** The environment variables and IAM statements that make something possible for a function. */
export interface Grant {
  environment: Record<string, string>;
  statements: PolicyStatementProps[];
}

function merge(...grants: Partial<Grant>[]): Grant {
  return {
    environment: Object.assign({}, ...grants.map((grant) => grant.environment)),
    statements: [...new Set(grants.flatMap((grant) => grant.statements ?? []))],
  };
}

function secret({ stage }: Backend, name: SecretName): Grant {
  const path = stagePath(stage.name);
  return {
    environment: { SECRETS_PATH: path },
    // The key policy of aws/ssm already lets the account decrypt through SSM.
    statements: [
      { actions: ['ssm:GetParameter'], resources: [arnOf('ssm', `parameter${path}/${name}`)] },
    ],
  };
}

function tableGrants({ tableName }: Backend) {
  const table = arnOf('dynamodb', `table/${tableName}`);
  const allow = (statement: PolicyStatementProps): Grant => ({
    environment: { TABLE_NAME: tableName },
    statements: [{ resources: [table], ...statement }],
  });
  // A transaction has no action of its own: IAM checks each of its parts.
  const writes = ['dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:ConditionCheckItem'];

  return {
    read: allow({
      actions: ['dynamodb:GetItem', 'dynamodb:BatchGetItem', 'dynamodb:Query'],
      resources: [table, `${table}/index/*`],
    }),
    write: allow({ actions: [...writes, 'dynamodb:DeleteItem'] }),
    scan: allow({ actions: ['dynamodb:Scan'] }),
    registerUser: allow({
      actions: writes,
      conditions: {
        'ForAllValues:StringLike': {
          'dynamodb:LeadingKeys': ['USER#*', 'USER-COUNT#*', 'SETTINGS#owners'].map(
            (key) => `${ORG_ID}#${key}`,
          ),
        },
      },
    }),
  };
}

function media({ mediaBucket }: Backend, ...actions: string[]): Grant {
  return {
    environment: { MEDIA_BUCKET: mediaBucket },
    statements: [{ actions, resources: [`arn:${Aws.PARTITION}:s3:::${mediaBucket}/*`] }],
  };
}

/** No sound, video or font is anybody's own, so their old versions stay out of reach. */
function mediaVersions({ mediaBucket }: Backend): Partial<Grant> {
  const bucket = `arn:${Aws.PARTITION}:s3:::${mediaBucket}`;
  const folders = ['speech', 'exports', 'uploads', 'media/images'];
  return {
    environment: { MEDIA_BUCKET: mediaBucket },
    statements: [
      { actions: ['s3:ListBucketVersions'], resources: [bucket] },
      {
        actions: ['s3:DeleteObjectVersion'],
        resources: folders.map((folder) => `${bucket}/${folder}/*`),
      },
    ],
  };
}

function bus({ busName }: Backend, source: string): Grant {
  return {
    environment: { BUS_NAME: busName },
    statements: [
      {
        actions: ['events:PutEvents'],
        resources: [arnOf('events', `event-bus/${busName}`)],
        conditions: { 'ForAllValues:StringEquals': { 'events:source': [source] } },
      },
    ],
  };
}

function sockets({ socketApiId }: Backend): Grant {
  return {
    environment: { SOCKET_CALLBACK_URL: `https://${apiHost(socketApiId)}/${SOCKET_STAGE}` },
    statements: [
      {
        actions: ['execute-api:ManageConnections'],
        resources: [arnOf('execute-api', `${socketApiId}/${SOCKET_STAGE}/*/@connections/*`)],
      },
    ],
  };
}

export function grantFor(abilities: readonly Ability[], backend: Backend): Grant {
  const { stage } = backend;
  const table = tableGrants(backend);
  const busSource = abilities.includes('verifies-webhooks') ? busSources.stripe : busSources.app;
  const site = { environment: { APP_URL: backend.appUrl, STRIPE_MODE: stage.stripeMode } };
  const http = {
    SOCKET_URL: `wss://${apiHost(backend.socketApiId)}/${SOCKET_STAGE}`,
    CLERK_PUBLISHABLE_KEY: stage.clerkPublishableKey,
  };
  const signIn = {
    OWNER_EMAIL: stage.ownerEmail,
    CLERK_JWKS_URL: clerkKeysUrlOf(stage.clerkPublishableKey),
    ...(stage.clerkJwtKey && { CLERK_JWT_KEY: stage.clerkJwtKey }),
  };

  const grants: Record<Ability, Partial<Grant>[]> = {
    'serves-http': [site, { environment: http }],
    'signs-in': [
      site,
      { environment: signIn },
      secret(backend, 'clerk-secret-key'),
      abilities.includes('table:write') ? table.write : table.registerUser,
    ],
    'verifies-webhooks': [secret(backend, 'stripe-webhook-secret')],
    'table:read': [table.read],
    'table:write': [table.read, table.write],
    'table:scan': [table.scan],
    'media:read': [media(backend, 's3:GetObject')],
    'media:write': [media(backend, 's3:PutObject', 's3:DeleteObject', 's3:AbortMultipartUpload')],
    'media:erase': [mediaVersions(backend)],
    bus: [bus(backend, busSource)],
    sockets: [sockets(backend)],
    // Its only resources are lexicons, which the app does not use.
    speech: [{ statements: [{ actions: ['polly:SynthesizeSpeech'], resources: ['*'] }] }],
    stripe: [site, secret(backend, 'stripe-secret-key')],
  };
  return merge({ environment: { ORG_ID } }, ...abilities.flatMap((ability) => grants[ability]));
}
