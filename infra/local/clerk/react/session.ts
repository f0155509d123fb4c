import { parse, serialize } from 'cookie';
import { useSyncExternalStore } from 'react';

export interface Session {
  id: string;
  email: string;
  name?: string;
}

const SESSION_COOKIE = '__local_session';
const COOKIE_LIFE_SECONDS = 30 * 24 * 60 * 60;
/** As short as Clerk's, so that pages come to rely on nothing longer. */
const TOKEN_REUSE_MS = 50_000;

const listeners = new Set<() => void>();
let token: { value: Promise<string>; until: number } | undefined;

const readCookie = (): string | undefined => parse(document.cookie)[SESSION_COOKIE] || undefined;
const toSession = (text?: string): Session | null => (text ? (JSON.parse(text) as Session) : null);

function store(session: Session | null): void {
  const options = { path: '/', maxAge: COOKIE_LIFE_SECONDS, sameSite: 'lax' } as const;
  const updatedAt = session ? Math.floor(Date.now() / 1000) : 0;
  document.cookie = serialize(SESSION_COOKIE, session ? JSON.stringify(session) : '', options);
  document.cookie = serialize('__client_uat', String(updatedAt), options);
  token = undefined;
  for (const listener of listeners) listener();
}

async function requestToken(person: { email: string; name?: string }): Promise<string> {
  const response = await fetch('/__local/token', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(person),
  });
  const reply = (await response.json()) as { token: string; error?: string };
  if (!response.ok) throw new Error(reply.error);
  return reply.token;
}

export async function signIn(email: string, name?: string): Promise<void> {
  const claims = (await requestToken({ email, name })).split('.')[1] ?? '';
  const { sub } = JSON.parse(atob(claims.replaceAll('-', '+').replaceAll('_', '/'))) as {
    sub: string;
  };
  store({ id: sub, email, name });
}

export function signOut(): void {
  store(null);
}

export async function getToken({ skipCache = false } = {}): Promise<string | null> {
  const session = toSession(readCookie());
  if (!session) return null;
  if (skipCache || !token || token.until < Date.now()) {
    const value = requestToken({ email: session.email });
    token = { value, until: Date.now() + TOKEN_REUSE_MS };
    value.catch(() => (token = undefined));
  }
  return token.value;
}

function subscribe(listener: () => void): () => void {
  // Another tab may have signed in or out meanwhile.
  const refresh = (): void => {
    token = undefined;
    listener();
  };
  listeners.add(listener);
  window.addEventListener('focus', refresh);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('focus', refresh);
  };
}

export function useSession(): Session | null {
  return toSession(useSyncExternalStore(subscribe, readCookie));
}
