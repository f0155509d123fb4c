/** A device's clock drifts, so the best reading is trusted only this long. */
const TRUSTED_MS = 5 * 60_000;

let best: { aheadMs: number; heardAtMs: number } | undefined;

/**
 * Sets the clock by a time in a reply. A reply is always somewhat old, by the network and the CDN,
 * so the one that puts the clock furthest ahead is the truest.
 */
export function hearServerTime(serverTime: string): void {
  const heardAtMs = performance.now();
  const aheadMs = Date.parse(serverTime) - heardAtMs;
  if (!best || aheadMs > best.aheadMs || heardAtMs - best.heardAtMs > TRUSTED_MS) {
    best = { aheadMs, heardAtMs };
  }
}

/** What the server's clock says, however wrongly this device's is set. */
export function serverNowMs(): number {
  return best ? performance.now() + best.aheadMs : Date.now();
}
