import type * as z from 'zod';
import { appearanceRoutes } from './appearance';
import { contestRoutes } from './contest-routes';
import { bookRoutes } from './books';
import { chatRoutes } from './chat';
import type { Contract } from './contract';
import { guestHistoryRoutes } from './guest-history';
import { guestRoutes } from './guests';
import { mediaRoutes } from './media';
import { monitorRoutes } from './monitor';
import { organizationRoutes } from './organization';
import { outsideTipRoutes } from './outside-tips';
import { overlayRoutes } from './overlay';
import { paymentRoutes } from './payments';
import { payoutRoutes } from './payouts';
import { privacyRoutes } from './privacy';
import { sceneRoutes } from './scenes';
import { settingsRoutes } from './settings';
import { showRoutes } from './shows';
import { soundRoutes } from './sounds';
import { starRoutes } from './stars';
import { transactionRoutes } from './transactions';
import { transferRoutes } from './transfers';
import { userRoutes } from './users';
import { webhookRoutes } from './webhooks';

const areas = {
  appearance: appearanceRoutes,
  chat: chatRoutes,
  books: bookRoutes,
  contests: contestRoutes,
  'guest-history': guestHistoryRoutes,
  guests: guestRoutes,
  media: mediaRoutes,
  monitor: monitorRoutes,
  organization: organizationRoutes,
  'outside-tips': outsideTipRoutes,
  overlay: overlayRoutes,
  payments: paymentRoutes,
  payouts: payoutRoutes,
  privacy: privacyRoutes,
  scenes: sceneRoutes,
  settings: settingsRoutes,
  shows: showRoutes,
  sounds: soundRoutes,
  stars: starRoutes,
  transactions: transactionRoutes,
  transfers: transferRoutes,
  users: userRoutes,
  webhooks: webhookRoutes,
};

/** A contract with the place of its handler: `functions/routes/<area>/<name>.ts`. */
export interface Route extends Contract {
  area: string;
  name: string;
}

export const routes: Route[] = Object.entries(areas).flatMap(([area, contracts]) =>
  Object.entries<Contract>(contracts).map(([key, declaration]) => ({
    ...declaration,
    area,
    name: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  })),
);

/** A route's path as API Gateway must be told it. */
export function gatewayPath({ path, greedy }: Contract): string {
  return greedy ? path.replace(/}$/, '+}') : path;
}

/** A cached route's path as CloudFront must be told it. */
export function cdnPattern(path: string): string {
  return path.replace(/{\w+}/g, '*');
}

type Values<T> = T extends unknown ? T[keyof T] : never;
type Declared = Values<Values<typeof areas>>;

/** Every contract, by `'METHOD /path'`. The client imports only this type, and so no zod. */
export type Api = { [C in Declared as `${C['method']} ${C['path']}`]: C };

export type Reply<Call extends keyof Api> = z.output<Api[Call]['reply']>;
