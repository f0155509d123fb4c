import { Logger } from '@aws-lambda-powertools/logger';
import { lazy } from './lazy';

const logger = lazy(() => new Logger({ serviceName: 'ovation' }));

/** What users suffer. The stack's alarms look for these values in the logs. */
export type Harm = 'payments-not-booked' | 'alerts-delayed';

export function logError(message: string, facts: { harm?: Harm; [name: string]: unknown }): void {
  logger().error(message, facts);
}

/** Logs a failure by its name and stack alone: SDK errors can carry requests and personal data. */
export function logFailure(
  message: string,
  error: unknown,
  facts: { harm?: Harm; [id: string]: string | undefined } = {},
): void {
  const { name, stack } = error as Partial<Error>;
  logError(message, { ...facts, failure: { name, stack } });
}
