import { ApiError } from './api-error';

/** The sentence that names the cause, or `fallback` when the server broke without giving one. */
export function errorText(
  error: unknown,
  fallback = 'Something went wrong. Please try again.',
): string {
  if (typeof error === 'string') return error;
  const namesCause = error instanceof ApiError && (error.status < 500 || error.status === 503);
  return namesCause ? error.message : fallback;
}
