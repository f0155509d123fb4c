import type { Trigger } from '#shared/contracts/triggers';
import type { Invoke } from '../functions';
import { Tasks } from '../tasks';
import { busEvent } from './bus';

const EXPIRY_EVERY_MS = 60_000;

/** The scheduled triggers, and the deletions that AWS makes by itself as time passes. */
export class Schedule {
  private readonly tasks = new Tasks();

  constructor(
    private readonly triggers: Trigger[],
    private readonly invoke: Invoke,
    private readonly expire: () => Promise<unknown>,
  ) {}

  /** Each also runs at once, to catch up on the time that the host was down. */
  start(): void {
    this.repeat(EXPIRY_EVERY_MS, this.expire);
    for (const trigger of this.triggers) {
      if (trigger.source.kind !== 'schedule') continue;
      this.repeat(trigger.source.everyMinutes * 60_000, () => this.fire(trigger));
    }
  }

  async runNow(): Promise<void> {
    const scheduled = this.triggers.filter(({ source }) => source.kind === 'schedule');
    await Promise.all(scheduled.map((trigger) => this.fire(trigger)));
  }

  stop(): Promise<void> {
    return this.tasks.cancel();
  }

  private fire({ name, timeoutSeconds }: Trigger): Promise<unknown> {
    const event = busEvent('aws.events', 'Scheduled Event', {});
    return this.invoke(`triggers/${name}`, event, timeoutSeconds);
  }

  private repeat(everyMs: number, work: () => Promise<unknown>): void {
    const loop = async (): Promise<void> => {
      do await work().catch(console.error);
      while (await this.tasks.wait(everyMs));
    };
    this.tasks.run(loop());
  }
}
