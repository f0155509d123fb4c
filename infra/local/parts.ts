import type { Server } from 'node:http';
import { clerkOriginOf } from '../aws/clerk-instance';
import { securityHeaders } from '../aws/edge/security-headers';
import { Bucket } from './aws/bucket';
import { Bus, type Delivery } from './aws/bus';
import { Polly } from './aws/polly';
import { Schedule } from './aws/schedule';
import { StreamPoller } from './aws/stream-poller';
import { Cdn } from './cdn/cdn';
import { webFiles, type ServeWeb } from './cdn/web-files';
import { ClerkAccounts, signingKey, type Account } from './clerk/accounts';
import { EmbeddedDatabase } from './dynamodb/embedded';
import type { Database } from './dynamodb/protocol';
import { openRemoteDatabase } from './dynamodb/remote';
import { DEMO_OWNER_EMAIL, functionEnvironment, names, secretsFor } from './environment';
import type { VendorKeys } from './environment';
import { invoker, sourceFunctions, type Invoke, type LoadFunctions } from './functions';
import { HttpApi } from './gateway/http-api';
import { SocketApi } from './gateway/socket-api';
import { openLevel } from './level';
import { Records } from './records';
import { StripeAccount } from './stripe/account';
import { StripeApi, type Replay } from './stripe/api';
import { Balance, type Movement } from './stripe/balance';
import { Connect } from './stripe/connect';
import type { Recipient } from './stripe/connect-objects';
import { ONBOARDING_PATH } from './stripe/onboarding-page';
import type { Checkout } from './stripe/objects';
import { PAY_PAGE_PATH } from './stripe/pay-page';
import { Webhooks } from './stripe/webhooks';
import { Tasks } from './tasks';

export interface HostOptions {
  dataDir: string;
  /** Each is any free port by default. */
  port?: number;
  servicesPort?: number;
  /** The built web app. */
  webDir?: string;
  /** For development: what serves the pages instead, and the server that it shares. */
  web?: ServeWeb;
  server?: Server;
  /** The handlers' source by default. */
  functions?: LoadFunctions;
  streamPollMs?: number;
  dynamodbEndpoint?: string;
  tableName?: string;
  ownerEmail?: string;
  keys?: VendorKeys;
  /** For a test that runs Clerk's own widgets on the stand-in's accounts. It names their host. */
  standInPublishableKey?: string;
}

interface Addresses {
  url: string;
  servicesUrl: string;
  originSecret: string;
}

export interface Parts extends Addresses {
  keys: VendorKeys;
  secrets: ReturnType<typeof secretsFor>;
  environment: Record<string, string>;
  invoke: Invoke;
  invocations: Tasks;
  database: Database;
  stream: StreamPoller;
  bus: Bus;
  /** Runs by the clock only once started. */
  schedule: Schedule;
  bucket: Bucket;
  polly: Polly;
  gateway: HttpApi;
  sockets: SocketApi;
  cdn: Cdn;
  stripe: StripeAccount;
  stripeApi: StripeApi;
  replays: Records<Replay>;
  clerk: ClerkAccounts;
  /** The host's own notes, such as whether the demo was seeded. */
  notes: Records<string>;
}

/** Opens the data folder and makes every part of the host, none of them running yet. */
export async function assemble(
  options: HostOptions,
  addresses: Addresses,
  onStop: (undo: () => Promise<unknown> | undefined) => void,
): Promise<Parts> {
  const { dataDir, dynamodbEndpoint, tableName = names.table, keys = {} } = options;
  const { url, servicesUrl, originSecret } = addresses;
  const level = await openLevel(dataDir, 'stand-ins');
  onStop(() => level.close());
  const notes = await Records.open<string>(level, 'notes');
  const database: Database = dynamodbEndpoint
    ? await openRemoteDatabase(dynamodbEndpoint, tableName, notes)
    : await EmbeddedDatabase.open(dataDir, tableName);
  onStop(() => database.close());

  const secrets = secretsFor(keys);
  const accounts = await Records.open<Account>(level, 'accounts');
  const clerk = new ClerkAccounts(accounts, await signingKey(notes), url);
  const webhooks = new Webhooks(`${url}/api/webhooks/stripe`, secrets['stripe-webhook-secret']);
  const checkouts = await Records.open<Checkout>(level, 'checkouts');
  const balance = new Balance(checkouts, await Records.open<Movement>(level, 'balance'));
  const recipients = await Records.open<Recipient>(level, 'recipients');
  const connect = new Connect(recipients, balance, webhooks, url + ONBOARDING_PATH);
  const stripe = new StripeAccount(checkouts, balance, connect, webhooks, url + PAY_PAGE_PATH);
  const replays = await Records.open<Replay>(level, 'replays');
  const bucket = new Bucket(dataDir, url);

  const environment = functionEnvironment({
    ...keys,
    appUrl: url,
    servicesUrl,
    tableName,
    originSecret,
    ownerEmail: options.ownerEmail ?? DEMO_OWNER_EMAIL,
    standInJwtKey: clerk.publicKey,
    standInPublishableKey: options.standInPublishableKey,
  });
  const functions = await (options.functions ?? sourceFunctions)(environment);
  onStop(() => functions.stop?.());
  const { routes, triggers } = functions;
  const invocations = new Tasks();
  const invoke = invoker(functions, invocations);

  const consumer = triggers.find(({ source }) => source.kind === 'stream');
  if (!consumer) throw new Error('No trigger reads the stream.');
  const gateway = new HttpApi(routes, invoke);
  const headers = securityHeaders({
    socketOrigin: url.replace('http', 'ws'),
    mediaOrigin: url,
    clerkOrigin: clerkOriginOf(environment.CLERK_PUBLISHABLE_KEY ?? ''),
  });
  const web = options.web ?? webFiles(options.webDir);
  const expire = (): Promise<unknown> =>
    Promise.all([database.expire(), bucket.expire(), stripe.expireOverdue()]);

  return {
    ...addresses,
    keys,
    secrets,
    environment,
    invoke,
    invocations,
    database,
    stream: new StreamPoller(database.stream, consumer, invoke, options.streamPollMs ?? 50),
    bus: new Bus(await Records.open<Delivery>(level, 'deliveries'), triggers, invoke),
    schedule: new Schedule(triggers, invoke, expire),
    bucket,
    polly: new Polly(),
    gateway,
    sockets: new SocketApi(triggers, invoke),
    cdn: new Cdn({ api: gateway, bucket, web, originSecret, securityHeaders: headers }),
    stripe,
    stripeApi: new StripeApi(stripe, replays),
    replays,
    clerk,
    notes,
  };
}
