import type { BrowserContext, ConsoleMessage } from '@playwright/test';

/** Chromium logs every refusal by the API, and a refusal is an answer that pages handle. */
function isRefusal(message: ConsoleMessage): boolean {
  return (
    /responded with a status of 4/.test(message.text()) && /\/api\//.test(message.location().url)
  );
}

/** Collects console errors and uncaught exceptions. Chromium logs a CSP violation as an error. */
export class ConsoleWatch {
  private readonly errors: string[] = [];
  private readonly allowed: RegExp[] = [];

  watch(context: BrowserContext): void {
    context.on('weberror', (thrown) => this.errors.push(`Uncaught ${thrown.error().stack}`));
    context.on('console', (message) => {
      if (message.type() !== 'error' || isRefusal(message)) return;
      this.errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  allow(...expressions: RegExp[]): void {
    this.allowed.push(...expressions);
  }

  unexpected(): string[] {
    return this.errors.filter((error) => !this.allowed.some((allowed) => allowed.test(error)));
  }
}
