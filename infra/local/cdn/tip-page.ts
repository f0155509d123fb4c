import { setTimeout as sleep } from 'node:timers/promises';
import { tipPageOrigin } from '../../aws/edge/tip-page-origin';
import type { Reply } from '../http';
import { rewriteRequest } from './web-files';

const { patterns, originPath, timeoutSeconds, failoverStatuses } = tipPageOrigin;

/** What the CDN asks the API for, if this is an address of the tip page. */
export function tipPageUrl(url: URL): URL | undefined {
  const matches = (pattern: string): boolean =>
    pattern.endsWith('*')
      ? url.pathname.startsWith(pattern.slice(0, -1))
      : url.pathname === pattern;
  if (!patterns.some(matches)) return undefined;
  const { uri, querystring } = rewriteRequest(url);
  return new URL(`${originPath}${uri}${querystring.to ? `?to=${querystring.to.value}` : ''}`, url);
}

/** The API's reply, or nothing where CloudFront would turn to the web bucket. */
export async function unlessFailedOver(reply: Promise<Reply>): Promise<Reply | undefined> {
  const late = sleep(timeoutSeconds * 1000, undefined, { ref: false });
  const answer = await Promise.race([reply, late]);
  return answer && !failoverStatuses.includes(answer.status) ? answer : undefined;
}
