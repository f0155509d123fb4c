import type { Access, Need } from '#shared/contracts/contract';
import { routes, type Route } from '#shared/contracts/index';
import { triggers, type Trigger } from '#shared/contracts/triggers';

/** A contract's needs, and what its access check adds to them. */
export type Ability = Need | 'serves-http' | 'signs-in' | 'verifies-webhooks';

export interface FunctionSpec {
  /** The handler's path under `functions/`, without the extension. */
  id: string;
  abilities: readonly Ability[];
  timeoutSeconds: number;
  memoryMb: number;
}

/** Memory buys CPU: short calls are what lets a concurrency quota of 10 serve a small show. */
const MEMORY_MB = 1024;
/** A scheduled function runs between shows too, where it mostly waits for the network. */
const SCHEDULED_MEMORY_MB = 384;
/** Just under API Gateway's 30 s. */
const ROUTE_TIMEOUT_SECONDS = 28;

function accessAbilities(access: Access): Ability[] {
  switch (access) {
    case 'public':
      return [];
    case 'stripe':
      return ['verifies-webhooks'];
    case 'overlay-key':
    case 'control-key':
    case 'tips-key':
    case 'guest-key':
      return ['table:read'];
    default:
      return ['table:read', 'signs-in'];
  }
}

export function routeId(route: Route): string {
  return `routes/${route.area}/${route.name}`;
}

export function triggerId(trigger: Trigger): string {
  return `triggers/${trigger.name}`;
}

export function routeFunction(route: Route): FunctionSpec {
  return {
    id: routeId(route),
    abilities: ['serves-http', ...accessAbilities(route.access), ...route.needs],
    timeoutSeconds: ROUTE_TIMEOUT_SECONDS,
    memoryMb: MEMORY_MB,
  };
}

export function triggerFunction(trigger: Trigger): FunctionSpec {
  return {
    id: triggerId(trigger),
    abilities: [...accessAbilities(trigger.signsIn ? 'viewer' : 'public'), ...trigger.needs],
    timeoutSeconds: trigger.timeoutSeconds,
    memoryMb: trigger.source.kind === 'schedule' ? SCHEDULED_MEMORY_MB : MEMORY_MB,
  };
}

export const functionSpecs: FunctionSpec[] = [
  ...routes.map(routeFunction),
  ...triggers.map(triggerFunction),
];

export const functionIds: string[] = functionSpecs.map(({ id }) => id);
