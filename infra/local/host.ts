import { randomUUID } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { assemble, type HostOptions, type Parts } from './parts';
import { openFrontDoor, openServiceDoor } from './doors';
import { close, listen } from './http';
import { noteTableAddress } from './local-table';

export type { HostOptions };

export interface Host extends Parts {
  /** Resolves once every webhook, bus event and stream record has been handled or is held. */
  idle(): Promise<void>;
  /** Forgets all data and faults, as if started on an empty folder. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

type Undo = () => Promise<unknown> | undefined;

async function idle({ stripe, bus, sockets, stream }: Parts): Promise<void> {
  const queues = [stripe.webhooks.tasks, bus.tasks, sockets.tasks];
  do await Promise.all(queues.map((queue) => queue.idle()));
  while ((await stream.drain()) || queues.some((queue) => queue.busy));
}

/** Ends all background work, and waits for the calls in hand, so that nothing writes afterwards. */
async function quiet(parts: Parts): Promise<void> {
  await parts.stripe.webhooks.tasks.cancel();
  await Promise.all([parts.sockets.stop(), parts.bus.stop(), parts.stream.stop()]);
  await parts.invocations.idle();
}

async function reset(parts: Parts): Promise<void> {
  const { database, bus, stripe, clerk, sockets, stream, cdn, replays } = parts;
  await quiet(parts);
  await Promise.all([database, bus, stripe, clerk, replays].map((part) => part.clear()));
  parts.polly.clear();
  cdn.cache.clear();
  cdn.closed = false;
  sockets.clearFaults();
  stream.batches.length = 0;
  stream.start();
  bus.resume();
}

/**
 * Runs the app's functions, and all that they call, on this machine. `prepare` runs before any
 * request from outside is answered, so a script that waits for the port meets a finished host.
 */
export async function startHost(
  options: HostOptions,
  prepare?: (host: Host) => Promise<void>,
): Promise<Host> {
  const undoing: Undo[] = [];
  const onStop = (undo: Undo): void => void undoing.push(undo);
  const stop = async (): Promise<void> => {
    for (const undo of undoing.splice(0).reverse()) await undo();
  };

  const early: (() => void)[] = [];
  const open = async (server: Server, port = 0): Promise<string> => {
    server.on('request', (...call) => early.push(() => server.emit('request', ...call)));
    const origin = await listen(server, port);
    onStop(() => close(server));
    return origin;
  };

  try {
    const [front, services] = [options.server ?? createServer(), createServer()];
    const url = await open(front, options.port);
    const servicesUrl = await open(services, options.servicesPort);
    const parts = await assemble(options, { url, servicesUrl, originSecret: randomUUID() }, onStop);
    await noteTableAddress(options, servicesUrl);

    openServiceDoor(services.removeAllListeners('request'), parts);
    onStop(async () => {
      // Calls in hand may still need the bucket, which shares the app's port.
      parts.cdn.closed = true;
      await parts.schedule.stop();
      await quiet(parts);
    });
    parts.stream.start();
    parts.bus.resume();
    const host = { ...parts, idle: () => idle(parts), reset: () => reset(parts), stop };
    await prepare?.(host);
    openFrontDoor(front.removeAllListeners('request'), parts);
    for (const answer of early) answer();
    return host;
  } catch (error) {
    await stop();
    throw error;
  }
}
