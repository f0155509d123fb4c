/** A refusal by the server, or (status 0) a call that got no answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code: string,
    readonly retryAfterMs?: number,
    /** What a page needs to word the refusal in its own language. */
    readonly params: Record<string, string | number> = {},
  ) {
    super(message);
  }
}
