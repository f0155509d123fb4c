/** An Idempotency-Key. `crypto.randomUUID` is missing on plain HTTP, which a phone may be using. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
