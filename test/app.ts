import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Guest } from '#shared/contracts/guests';
import type { Reply } from '#shared/contracts/index';
import type { Alert } from '#shared/contracts/overlay';
import type { Role } from '#shared/roles';
import { Caller, type CallerOptions, type CallOptions } from '../infra/local/caller';
import { DEMO_OWNER_EMAIL } from '../infra/local/environment';
import { startHost, type Host, type HostOptions } from '../infra/local/host';
import { TestSocket } from './socket';

type BodyOf<Call extends 'POST /api/guests' | 'POST /api/public/donations'> = Partial<
  Exclude<CallOptions<Call>['body'], string>
>;
type Checkout = Reply<'POST /api/public/donations'>;

export type Person = Caller & {
  id: string;
  email: string;
  name: string;
  token: string;
  socket(): Promise<TestSocket>;
};

/** A real host in a temporary folder, with the steps that most tests begin with. */
export class App {
  host!: Host;
  private options!: HostOptions;
  private people = 0;
  private firstOwner: Promise<Person> | undefined;

  get url(): string {
    return this.host.url;
  }

  get dataDir(): string {
    return this.options.dataDir;
  }

  async start(options: Partial<HostOptions> = {}): Promise<void> {
    process.env.POWERTOOLS_LOG_LEVEL ??= 'ERROR';
    const dynamodbEndpoint = process.env.DYNAMODB_ENDPOINT || undefined;
    this.options = {
      dataDir: await mkdtemp(join(tmpdir(), 'ovation-')),
      ...(dynamodbEndpoint && { dynamodbEndpoint, tableName: `ovation-${randomUUID()}` }),
      ...options,
    };
    this.host = await startHost(this.options);
  }

  /** Stops the host, runs `whileDown`, and starts it again on the same ports and data. */
  async restart(whileDown?: () => Promise<unknown>): Promise<void> {
    const [port, servicesPort] = [this.url, this.host.servicesUrl].map((url) => +new URL(url).port);
    await this.host.stop();
    try {
      await whileDown?.();
    } finally {
      this.host = await startHost({ ...this.options, port, servicesPort });
    }
  }

  async reset(): Promise<void> {
    this.people = 0;
    this.firstOwner = undefined;
    await this.host.reset();
  }

  async stop(): Promise<void> {
    await this.host.stop();
    await rm(this.dataDir, { recursive: true, force: true });
  }

  /** A plain request through the CDN, which may answer from its cache. */
  fetch(path: string, init?: RequestInit): Promise<Response> {
    return fetch(new URL(path, this.url), { redirect: 'manual', ...init });
  }

  /** A signed-out browser. Like every caller here, it never gets a cached reply. */
  visitor(options: CallerOptions = {}): Caller {
    const send: CallerOptions['send'] = (url, init) => {
      this.host.cdn.cache.clear();
      return fetch(url, init);
    };
    return new Caller(this.url, { send, ...options });
  }

  owner(): Promise<Person> {
    return (this.firstOwner ??= this.signUp({ email: DEMO_OWNER_EMAIL, name: 'Test Owner' }));
  }

  /** A new user with this role. With no email, `owner` is the first owner. */
  async as(
    role: Role,
    who: { email?: string; name?: string; stars?: number } = {},
  ): Promise<Person> {
    const number = ++this.people;
    const { email = `${role}${number}@example.com`, name = `Test ${role} ${number}`, stars } = who;
    const isFirstOwner = role === 'owner' && !who.email;
    const person = await (isFirstOwner ? this.owner() : this.signUp({ email, name }));
    const params = { id: person.id };
    if (role !== 'viewer' && !isFirstOwner) {
      await (await this.owner()).api('PUT /api/admin/users/{id}/role', { params, body: { role } });
    }
    if (stars) {
      const body = { amount: stars, reason: 'Test stars' };
      await (await this.owner()).api('POST /api/admin/users/{id}/adjust-stars', { params, body });
    }
    return person;
  }

  async hostingGuest(fields: string | BodyOf<'POST /api/guests'> = {}): Promise<Guest> {
    const owner = await this.owner();
    const body = typeof fields === 'string' ? { name: fields } : { name: 'Test Guest', ...fields };
    const { id } = (await owner.api('POST /api/guests', { body })).guest;
    const hosting = { params: { id }, body: { hosting: true } };
    return (await owner.api('PUT /api/guests/{id}/hosting', hosting)).guest;
  }

  /** Submits the pay page, and waits until all that follows from it is done. */
  async pay(checkoutUrl: string, outcome: 'paid' | 'declined' = 'paid'): Promise<void> {
    const body = new URLSearchParams({ outcome });
    const { status } = await this.fetch(checkoutUrl, { method: 'POST', body });
    if (status !== 303) throw new Error(`The pay page answered ${status}.`);
    await this.idle();
  }

  /** Buys and pays for a package, by default the first on sale. */
  async buyStars(buyer: Caller, { packageId }: { packageId?: string } = {}): Promise<Checkout> {
    packageId ??= (await buyer.api('GET /api/stars/packages')).packages[0]?.id ?? '';
    const checkout = await buyer.api('POST /api/stars/checkout', { body: { packageId } });
    await this.pay(checkout.url);
    return checkout;
  }

  /** Tips a guest by card as a new visitor, by default $5. */
  async tip(guestId: string, fields: BodyOf<'POST /api/public/donations'> = {}): Promise<Checkout> {
    const body = { guestId, amountCents: 500, name: 'Test Tipper', ...fields };
    const checkout = await this.visitor().api('POST /api/public/donations', { body });
    await this.pay(checkout.url);
    return checkout;
  }

  async overlay(): Promise<{ url: string; key: string }> {
    return (await this.owner()).api('GET /api/admin/overlay');
  }

  /** The whole feed after a number, once the stream is drained. */
  async alerts(after = 0): Promise<Alert[]> {
    await this.idle();
    const query = { key: (await this.overlay()).key, after: String(after) };
    const { alerts, cursor, more } = await this.visitor().api('GET /api/overlay/alerts', { query });
    return more ? [...alerts, ...(await this.alerts(cursor))] : alerts;
  }

  socket(query: { key?: string; token?: string }): Promise<TestSocket> {
    return TestSocket.open(`${this.host.environment.SOCKET_URL}?${new URLSearchParams(query)}`);
  }

  idle(): Promise<void> {
    return this.host.idle();
  }

  /** Runs the sweep once. In tests it never runs by the clock. */
  async sweep(): Promise<void> {
    await this.host.schedule.runNow();
    await this.idle();
  }

  private async signUp(who: { email: string; name: string }): Promise<Person> {
    const { id } = await this.host.clerk.signIn(who);
    const token = this.host.clerk.token(id);
    const socket = (): Promise<TestSocket> => this.socket({ token });
    const person = Object.assign(this.visitor({ token }), { ...who, id, token, socket });
    await person.api('GET /api/users/me');
    return person;
  }
}
