import { routes, type Route } from '#shared/contracts/index';
import { triggers, type Trigger } from '#shared/contracts/triggers';

/** A function's id is its handler's path under `functions/`, without the extension. */
export function routeId(route: Route): string {
  return `routes/${route.area}/${route.name}`;
}

export function triggerId(trigger: Trigger): string {
  return `triggers/${trigger.name}`;
}

export const functionIds: string[] = [...routes.map(routeId), ...triggers.map(triggerId)];
