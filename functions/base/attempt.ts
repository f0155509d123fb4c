import { keyReused } from './refusal';

/** One attempt at something that must happen once. Every retry has the same `id`. */
export interface Attempt {
  id: string;
  /** Of what was asked, to tell a retry from a key used twice. */
  fingerprint: string;
}

export function assertRetry(attempt: Attempt, firstFingerprint: string | undefined): void {
  if (attempt.fingerprint !== firstFingerprint) throw keyReused();
}
