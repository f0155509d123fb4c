/** A name that ends in `Cents` or `Stars` says its unit. `reason` tells apart refusals of one code. */
export type RefusalParams = Record<string, string | number>;

/** An expected "no". Its message is a sentence for the user, and its code is for programs. */
export class Refusal extends Error {
  params?: RefusalParams;

  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 429 | 503,
    readonly code: string,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
    this.name = 'Refusal';
  }

  /** Adds what a page needs to word this refusal in its reader's language. */
  with(params: RefusalParams): this {
    this.params = params;
    return this;
  }
}

export function badInput(message: string): Refusal {
  return new Refusal(400, 'bad_input', message);
}

export function notFound(what: string): Refusal {
  return new Refusal(404, 'not_found', `${what} was not found.`);
}

export function conflict(code: string, message: string): Refusal {
  return new Refusal(409, code, message);
}

export function unavailable(code: string, message: string): Refusal {
  return new Refusal(503, code, message, 2);
}

export function keyReused(): Refusal {
  return conflict('key_reused', 'This Idempotency-Key was already used for a different request.');
}
