import { createHash, createPrivateKey, createPublicKey, generateKeyPair } from 'node:crypto';
import { randomUUID, sign, type KeyObject } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { standInSecrets } from '../environment';
import { Faults } from '../faults';
import { json, type Reply } from '../http';
import type { Records } from '../records';

const TOKEN_LIFE_SECONDS = 60 * 60;
const KEY_ID = 'ins_local';

export interface Account {
  id: string;
  email: string;
  name?: string;
  verified: boolean;
  createdAt: number;
}

const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url');

/** Kept on disk, so that a restart signs nobody out. */
export async function signingKey(keys: Records<string>): Promise<KeyObject> {
  const stored = keys.get('clerk');
  if (stored) return createPrivateKey(stored);
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
  await keys.set('clerk', privateKey.export({ type: 'pkcs8', format: 'pem' }).toString());
  return privateKey;
}

export function userJson({ id, email, name, verified, createdAt }: Account): object {
  const [firstName = null, ...otherNames] = name?.split(/\s+/) ?? [];
  const verification = { status: verified ? 'verified' : 'unverified', strategy: 'email_code' };
  const address = { object: 'email_address', id: `idn_${id}`, email_address: email };
  return {
    object: 'user',
    id,
    username: null,
    first_name: firstName,
    last_name: otherNames.join(' ') || null,
    image_url: '',
    has_image: false,
    primary_email_address_id: address.id,
    email_addresses: [{ ...address, verification, linked_to: [] }],
    public_metadata: {},
    private_metadata: {},
    unsafe_metadata: {},
    created_at: createdAt,
    updated_at: createdAt,
  };
}

function clerkError(status: number, message = 'Clerk is not answering.'): Reply {
  const errors = [{ code: 'stand_in_error', message, long_message: message }];
  return json(status, { errors }, status === 429 ? { 'retry-after': '1' } : {});
}

/** Clerk's users, session tokens and Backend API. Nobody has a password. */
export class ClerkAccounts {
  readonly faults = new Faults();

  constructor(
    readonly accounts: Records<Account>,
    /** A test replaces it to play a rotation. */
    public key: KeyObject,
    private readonly appUrl: string,
  ) {}

  get publicKey(): string {
    return createPublicKey(this.key).export({ type: 'spki', format: 'pem' }).toString();
  }

  /** Finds or makes the user. A name or `verified` that is given replaces the stored one. */
  async signIn(person: { email: string; name?: string; verified?: boolean }): Promise<Account> {
    const email = person.email.trim().toLowerCase();
    const id = `user_${createHash('sha256').update(email).digest('hex').slice(0, 27)}`;
    const known = this.accounts.get(id);
    const account = {
      id,
      email,
      name: person.name?.trim() || known?.name,
      verified: person.verified ?? known?.verified ?? true,
      createdAt: known?.createdAt ?? Date.now(),
    };
    await this.accounts.set(id, account);
    return account;
  }

  /** A version 2 session token. `claims` can make it expired, pending or for another origin. */
  token(userId: string, claims: object = {}, headers: object = {}): string {
    const now = Math.floor(Date.now() / 1000);
    const header = { alg: 'RS256', cat: 'cl_B7d4PD111AAA', kid: KEY_ID, typ: 'JWT', ...headers };
    const payload = {
      azp: this.appUrl,
      exp: now + TOKEN_LIFE_SECONDS,
      fva: [0, -1],
      iat: now,
      iss: `${this.appUrl}/__local`,
      jti: randomUUID(),
      nbf: now - 10,
      sid: userId.replace('user_', 'sess_'),
      sts: 'active',
      sub: userId,
      v: 2,
      ...claims,
    };
    const signed = `${encode(header)}.${encode(payload)}`;
    return `${signed}.${sign('sha256', Buffer.from(signed), this.key).toString('base64url')}`;
  }

  async answer(request: IncomingMessage, url: URL): Promise<Reply | undefined> {
    const isPublic = url.pathname.startsWith('/clerk/.well-known/');
    const hasKey = request.headers.authorization === `Bearer ${standInSecrets['clerk-secret-key']}`;
    if (!isPublic && !hasKey) {
      return clerkError(401, 'The secret key is not valid.');
    }
    const id = /\/users\/(\w+)$/.exec(url.pathname)?.[1] ?? '';
    const path = url.pathname.replace('/clerk', '').replace(/(?<=\/users\/)\w+$/, '{id}');
    const endpoint = `${request.method} ${path}`;
    const account = this.accounts.get(id);
    const reply = {
      'GET /.well-known/jwks.json': () => json(200, { keys: [this.jwk()] }),
      'GET /v1/users/{id}': () =>
        account ? json(200, userJson(account)) : clerkError(404, 'No such user.'),
    }[endpoint];
    if (!reply) return clerkError(501, `The Clerk stand-in has no ${endpoint}.`);
    return this.faults.apply(request, endpoint, async () => reply(), clerkError);
  }

  async clear(): Promise<void> {
    this.faults.clear();
    this.faults.calls.clear();
    await this.accounts.clear();
  }

  private jwk(): object {
    const jwk = createPublicKey(this.key).export({ format: 'jwk' });
    return { ...jwk, kid: KEY_ID, use: 'sig', alg: 'RS256' };
  }
}
