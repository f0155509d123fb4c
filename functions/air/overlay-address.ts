import { config } from '../base/config';

export function overlayAddress(key: string): { url: string; key: string } {
  return { url: `${config.appUrl()}/overlay?key=${key}`, key };
}
