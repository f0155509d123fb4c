import { stored } from '../base/stored';
import type { ApiError } from '../base/api-error';

const saved = stored<[request: string, key: string][]>('sessionStorage', 'unresolved-keys');
/** Keys of requests whose fate is unknown. They outlive the form that sent them, and a reload. */
const unresolved = new Map(saved.read());

/** The Idempotency-Key for a request: the same one each time, until `resolveKey`. */
export function keyFor(request: string): string {
  // crypto.randomUUID is missing on plain HTTP, which a phone on the same Wi-Fi may be using.
  const key = unresolved.get(request) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  unresolved.set(request, key);
  saved.write([...unresolved]);
  return key;
}

export function resolveKey(request: string): void {
  unresolved.delete(request);
  saved.write([...unresolved]);
}

/** The request was weighed and refused. A 401 or 429 says nothing about an earlier try. */
export function isDefiniteRefusal({ status }: ApiError): boolean {
  return status >= 400 && status < 500 && status !== 401 && status !== 429;
}
