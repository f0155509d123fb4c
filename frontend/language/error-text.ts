import { ApiError } from '../base/api-error';
import { voice } from './voice';
import { t, type MessageId } from './words';

/** In English the server's own sentence is used, which also covers what only staff can meet. */
function refusalText({ code, params, message }: ApiError): string {
  const { language, messages } = voice();
  const id = `refusal.${params.reason ?? code}`;
  return language !== 'en' && id in messages ? t(id as MessageId, params) : message;
}

/** The sentence that names the cause, or `fallback` when the server broke without giving one. */
export function errorText(error: unknown, fallback = t('common.failed')): string {
  if (typeof error === 'string') return error;
  const namesCause = error instanceof ApiError && (error.status < 500 || error.status === 503);
  return namesCause ? refusalText(error) : fallback;
}
