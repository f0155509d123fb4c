import { sourceFunctions, type Functions, type LoadFunctions } from '../infra/local/functions';

type Handler = (event: never) => unknown;

interface Script {
  load: LoadFunctions;
  /** Sets what a function does. One that is not set succeeds with no reply. */
  on(id: string, handler: Handler): void;
  /** The events that a function has been given. */
  eventsOf(id: string): unknown[];
  clear(): void;
}

/** Functions that a test writes itself, to see what the host gives them and does with replies. */
export function scriptedFunctions(overrides: Partial<Functions> = {}): Script {
  const handlers = new Map<string, Handler>();
  const calls: { id: string; event: unknown }[] = [];
  const invoke: Functions['invoke'] = async (id, event) => {
    calls.push({ id, event });
    return handlers.get(id)?.(event as never);
  };
  return {
    load: (environment) => ({ ...sourceFunctions(environment), invoke, ...overrides }),
    on: (id, handler) => void handlers.set(id, handler),
    eventsOf: (id) => calls.filter((call) => call.id === id).map((call) => call.event),
    clear() {
      handlers.clear();
      calls.length = 0;
    },
  };
}
