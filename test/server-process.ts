import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Caller } from '../infra/local/caller';
import { inPackage } from '../infra/local/web-build';

/** Set and empty, so that a developer's `.env` cannot point a test at a real vendor. */
const unset = [
  'STRIPE_SECRET_KEY',
  'STRIPE_WEBHOOK_SECRET',
  'CLERK_PUBLISHABLE_KEY',
  'CLERK_SECRET_KEY',
  'CLERK_JWT_KEY',
  'OWNER_EMAIL',
  'DYNAMODB_ENDPOINT',
].map((name) => [name, '']);

/** What `npm start` runs, as a process of its own that a test can signal. */
export class ServerProcess {
  output = '';
  url = '';
  /** Resolves to the exit code. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;

  constructor(settings: { DATA_DIR: string } & Record<string, string>) {
    this.child = spawn(process.execPath, ['--import', 'tsx', 'infra/local/main.ts'], {
      cwd: inPackage(''),
      env: { ...process.env, ...Object.fromEntries(unset), PORT: '0', ...settings },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on('data', (text) => (this.output += text));
    }
    this.exited = once(this.child, 'close').then(([code]) => code);
  }

  ready(): Promise<this> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        this.url = /App +(http\S+)\n/.exec(this.output)?.[1] ?? '';
        if (this.url) resolve(this);
      };
      check();
      this.child.stdout?.on('data', check);
      void this.exited.then(() => reject(new Error(`The server exited:\n${this.output}`)));
    });
  }

  async signIn(email: string): Promise<Caller> {
    const init = { method: 'POST', body: JSON.stringify({ email }) };
    const { token } = await (await fetch(`${this.url}/__local/token`, init)).json();
    return new Caller(this.url, { token });
  }

  kill(signal: NodeJS.Signals): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
