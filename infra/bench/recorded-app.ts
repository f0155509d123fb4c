import { AsyncLocalStorage } from 'node:async_hooks';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { table } from '#functions/store/table';
import { App } from '../../test/app';
import { sourceFunctions, type Functions } from '../local/functions';
import type { HostOptions } from '../local/host';
import { emptyRecording, type Recording } from './model/recording';
import type { Invocation } from './model/calls';
import { watchCall, type Input, type Output } from './record-call';

/** An invocation under way, and how many of its steps have had a call come back. */
const running = new AsyncLocalStorage<{ invocation: Invocation; stepsBack: number }>();

/** A real host that notes all that AWS would count: keys, sizes, calls and bytes. */
export class RecordedApp extends App {
  private recording: Recording | undefined;

  override async start(options: Partial<HostOptions> = {}): Promise<void> {
    const server = createServer();
    const functions = (environment: Record<string, string>): Functions =>
      this.watchFunctions(sourceFunctions(environment));
    await super.start({ ...options, server, functions });
    server.prependListener('request', (request, response) => this.watchCdn(request, response));
    this.watchTable();
    this.countCalls(this.host.sockets, 'manage', 'socketPushes');
    this.countCalls(this.host.bus, 'putEvents', 'busEvents');
    this.countCalls(this.host.stripeApi, 'answer', 'vendorCalls');
    this.countCalls(this.host.clerk, 'answer', 'vendorCalls');
  }

  /** All that `work` causes, until the host is idle again. */
  async record(work: () => Promise<unknown>): Promise<Recording> {
    await this.idle();
    const recording = (this.recording = emptyRecording());
    await work();
    await this.idle();
    this.recording = undefined;
    return recording;
  }

  /** Runs `work`, and notes its calls as those of one function. */
  asFunction<T>(id: string, work: () => Promise<T>): Promise<T> {
    if (!this.recording) return running.exit(work);
    const invocation = { id, steps: [] };
    this.recording.invocations.push(invocation);
    return running.run({ invocation, stepsBack: 0 }, work);
  }

  private watchFunctions(functions: Functions): Functions {
    const invoke: Functions['invoke'] = (id, event, context) =>
      this.asFunction(id, () => functions.invoke(id, event, context));
    return { ...functions, invoke };
  }

  private watchTable(): void {
    table().middlewareStack.add(
      (next, { commandName = '' }) =>
        async (args) => {
          const run = running.getStore();
          if (!run) return next(args);
          const step = run.stepsBack;
          const finish = await watchCall(this.host.database, commandName, args.input as Input);
          let output = {};
          try {
            const result = await next(args);
            output = result.output;
            return result;
          } finally {
            const call = await finish(output as Output);
            (run.invocation.steps[step] ??= []).push(call);
            run.stepsBack = Math.max(run.stepsBack, step + 1);
          }
        },
      { step: 'initialize' },
    );
  }

  private watchCdn({ url = '', socket }: IncomingMessage, response: ServerResponse): void {
    const { recording } = this;
    // The stand-ins' pages are Stripe's and Clerk's to serve.
    if (!recording || url.startsWith('/__local/')) return;
    const sentBefore = socket.bytesWritten;
    recording.cdnRequests++;
    if (!url.startsWith('/api/')) recording.fileRequests++;
    response.on('finish', () => (recording.cdnBytes += socket.bytesWritten - sentBefore));
  }

  private countCalls<Method extends string>(
    part: Record<Method, (...args: never[]) => unknown>,
    method: Method,
    counter: 'socketPushes' | 'busEvents' | 'vendorCalls',
  ): void {
    const original = part[method].bind(part);
    part[method] = (...args) => {
      if (this.recording) this.recording[counter]++;
      return original(...args);
    };
  }
}
