import type * as z from 'zod';
import type { Role } from '../roles';

/**
 * Who may call a route. A role admits itself and those above it.
 * - `finance`: that role, admins and owners. Only for routes that change no money or setting.
 * - `public`: anyone.
 * - `stripe`: a request signed with the webhook secret.
 * - `overlay-key`, `control-key`, `tips-key`, `guest-key`: whoever holds that key, sent as `?key=`.
 * - `overlay-key-or-viewer`: the overlay key, or any signed-in user.
 */
export type Access =
  | 'public'
  | 'stripe'
  | 'overlay-key'
  | 'overlay-key-or-viewer'
  | 'control-key'
  | 'tips-key'
  | 'guest-key'
  | Role;

/** What a function may reach, beyond what its access check needs. IAM grants derive from it. */
export type Need =
  | 'table:read'
  | 'table:write'
  | 'table:scan'
  | 'media:read'
  | 'media:write'
  | 'media:erase'
  | 'bus'
  | 'sockets'
  | 'speech'
  | 'stripe';

export interface Contract {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Parameters stand in braces, as API Gateway writes them. */
  path: `/api/${string}`;
  summary: string;
  access: Access;
  /** `table:write` includes `table:read`. */
  needs: readonly Need[];
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** Also trims the reply: a field that is not named here never leaves the server. */
  reply: z.ZodType;
  /** The last parameter may hold slashes, which API Gateway decodes before it matches a path. */
  greedy?: true;
  /** Takes an `Idempotency-Key` header. */
  idempotent?: true;
  /** Answers 302 to the reply's `url`. */
  redirects?: true;
  /** How long the CDN may serve one reply to everybody. Only for `public` reads. */
  cacheSeconds?: number;
  /** Answers with the reply's `html`, as a page that the CDN may keep for this long. */
  pageSeconds?: number;
  /** Answers with the reply's `text` alone, as plain text. */
  plainText?: true;
}

export function contract<const C extends Contract>(declaration: C): C {
  return declaration;
}
