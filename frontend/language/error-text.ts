import { ApiError } from '../base/api-error';
import { recipientName } from './default-texts';
import { moneyText } from './figures';
import { voice } from './voice';
import { starsText, t, type MessageId, type Values } from './words';

/** A parameter's name carries its unit: `minCents` fills `{min}` with money, as `…Stars` does with stars. */
function valuesOf(params: ApiError['params']): Values {
  const currency = params.currency as string | undefined;
  const worded = Object.entries(params).map(([name, value]) => {
    if (name === 'guestName') return [name, recipientName(String(value))];
    const [, stem, unit] = /^(.+)(Cents|Stars)$/.exec(name) ?? [];
    if (!stem || typeof value !== 'number') return [name, value];
    return [stem, unit === 'Cents' ? moneyText(value, currency) : starsText(value)];
  });
  return Object.fromEntries(worded) as Values;
}

/** The server's own sentence serves wherever the page speaks as it does, and so on staff screens. */
function refusalText({ code, params, message }: ApiError): string {
  const { language, messages, starsName } = voice();
  const id = [params.reason, code].map((name) => `refusal.${name}`).find((at) => at in messages);
  if (!id || (language === 'en' && !(starsName && /\bstars?\b/.test(message)))) return message;
  try {
    return t(id as MessageId, valuesOf(params));
  } catch {
    // During a deploy, a function of the release before may answer without the parameters.
    return message;
  }
}

/** The sentence that names the cause, or `fallback` when the server broke without giving one. */
export function errorText(error: unknown, fallback = t('common.failed')): string {
  if (typeof error === 'string') return error;
  const namesCause = error instanceof ApiError && (error.status < 500 || error.status === 503);
  return namesCause ? refusalText(error) : fallback;
}
