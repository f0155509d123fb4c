import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

interface Options {
  /** It is ended after this long, whatever it is doing. */
  lifeMs?: number;
  env?: NodeJS.ProcessEnv;
}

/** A process that answers one question at a time. */
export class Child {
  private readonly process: ChildProcess;
  private readonly ended: Promise<string>;

  constructor(file: URL, { lifeMs = 5 * 60_000, env }: Options = {}) {
    const execArgv = file.pathname.endsWith('.ts') ? ['--import', 'tsx'] : [];
    this.process = fork(file, { execArgv, env, timeout: lifeMs });
    this.ended = once(this.process, 'exit').then(
      ([code, signal]) => `The process ended with ${signal ?? `code ${code}`} before it answered.`,
    );
  }

  async ask<Answer>(question: object | string): Promise<Answer> {
    this.process.send(question);
    const reply = await Promise.race([once(this.process, 'message'), this.ended]);
    if (typeof reply === 'string') throw new Error(reply);
    return reply[0] as Answer;
  }

  async stop(): Promise<void> {
    if (this.process.connected) this.process.disconnect();
    await this.ended;
  }
}

/** The child's side. It ends with its parent, and an error ends it with its stack. */
export function answerWith<Question>(answer: (question: Question) => Promise<unknown>): void {
  process.on('message', async (question) => process.send?.(await answer(question as Question)));
  process.on('disconnect', () => process.exit());
}
