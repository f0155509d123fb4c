import type { Context } from 'aws-lambda';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { gatewayPath, routes, type Route } from '#shared/contracts/index';
import { triggers, type Trigger } from '#shared/contracts/triggers';
import type { Tasks } from './tasks';

export type HostedRoute = Pick<Route, 'method' | 'area' | 'name' | 'cacheSeconds'> & {
  path: string;
};

/** The functions that a host runs. An id is `routes/<area>/<name>` or `triggers/<name>`. */
export interface Functions {
  routes: HostedRoute[];
  triggers: Trigger[];
  invoke(id: string, event: unknown, context: Context): Promise<unknown>;
  stop?(): Promise<void>;
}

/** Given every variable that a function may need. */
export type LoadFunctions = (environment: Record<string, string>) => Functions | Promise<Functions>;

export type Invoke = (id: string, event: unknown, timeoutSeconds: number) => Promise<unknown>;

interface HandlerModule {
  handler(event: unknown, context: Context): Promise<unknown>;
}

export const handlerFile = (id: string): string =>
  fileURLToPath(new URL(`../../functions/${id}.ts`, import.meta.url));

const imported = new Map<string, Promise<HandlerModule>>();

export function importHandler(id: string): Promise<HandlerModule> {
  const handler = imported.get(id) ?? (import(`#functions/${id}`) as Promise<HandlerModule>);
  imported.set(id, handler);
  return handler;
}

/** The handlers' source, run in this process. Each is loaded when it is first called. */
export function sourceFunctions(
  environment: Record<string, string>,
  load: (id: string) => Promise<unknown> = importHandler,
): Functions {
  // Either would take the SDK to the user's own AWS account in place of the dummy keys.
  delete process.env.AWS_PROFILE;
  delete process.env.AWS_SESSION_TOKEN;
  Object.assign(process.env, environment);
  return {
    routes: routes.map((route) => ({ ...route, path: gatewayPath(route) })),
    triggers,
    invoke: async (id, event, context) =>
      ((await load(id)) as HandlerModule).handler(event, context),
  };
}

/** Calls a function as Lambda does, with a context that counts down to its timeout. */
export function invoker(functions: Functions, invocations: Tasks): Invoke {
  return (id, event, timeoutSeconds) => {
    const deadline = Date.now() + timeoutSeconds * 1000;
    const functionName = id.replaceAll('/', '-');
    const result = functions.invoke(id, event, {
      functionName,
      functionVersion: '$LATEST',
      invokedFunctionArn: `arn:aws:lambda:us-east-1:000000000000:function:${functionName}`,
      memoryLimitInMB: '1024',
      awsRequestId: randomUUID(),
      logGroupName: `/aws/lambda/${functionName}`,
      logStreamName: 'local',
      callbackWaitsForEmptyEventLoop: false,
      getRemainingTimeInMillis: () => deadline - Date.now(),
    } as Context);
    invocations.run(result.catch(() => {}));
    return result;
  };
}
