import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { useAgent } from 'request-filtering-agent';
import { config } from '../base/config';

const DISCORD_HOST = /^(?:(?:ptb|canary)\.)?discord(?:app)?\.com\.?$/;
/** Names that only a private network answers (RFC 6761, 6762 and 8375, and ICANN's .internal). */
const PRIVATE_NAME = /^[^.]+\.?$|\.(?:localhost|local|internal|home\.arpa)\.?$/;

/** Why nothing may be sent to an address, as far as its text tells. It looks no name up. */
export function addressProblem(address: string): string | undefined {
  const notHttps = 'The address must be a web address that starts with https://.';
  if (!URL.canParse(address)) return notHttps;
  const { protocol, hostname, username, password } = new URL(address);
  if (username || password) return 'The address cannot hold a user name or password.';

  const host = hostname.replace(/^\[|\]$/g, '');
  if (config.webhookOwnHosts().includes(host) && /^https?:$/.test(protocol)) return undefined;
  if (protocol !== 'https:') return notHttps;
  const isPublic = isIP(host) ? ipaddr.parse(host).range() === 'unicast' : !PRIVATE_NAME.test(host);
  return isPublic ? undefined : 'The address must be on the public internet.';
}

/** Checks what a name resolves to as it connects, since that may change after it was added. */
export function guardedAgent({ href }: URL): ReturnType<typeof useAgent> {
  return useAgent(href, { allowIPAddressList: config.webhookOwnHosts().filter(isIP) });
}

export function isDiscord(address: string): boolean {
  return DISCORD_HOST.test(new URL(address).hostname);
}

/** Enough to recognize an address by. Whoever has a Discord address's token can post with it. */
export function shownAddress(address: string): string {
  const { origin, pathname, search } = new URL(address);
  if (isDiscord(address)) return `${origin}${/^.*?\/webhooks\/\d+(?=\/)/.exec(pathname) ?? ''}/…`;
  return origin + pathname + (search && '?…');
}
