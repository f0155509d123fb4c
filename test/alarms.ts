import { Logger } from '@aws-lambda-powertools/logger';
import { afterEach, beforeEach, jest } from '@jest/globals';

/** The facts of each line that names a harm in this test, and so would ring an alarm on AWS. */
export function watchAlarms(): object[] {
  const alarms: object[] = [];
  let spy: { mockRestore(): void };
  beforeEach(() => {
    alarms.length = 0;
    spy = jest.spyOn(Logger.prototype, 'error').mockImplementation((_, ...[facts]) => {
      if (typeof facts === 'object' && 'harm' in facts) alarms.push(facts);
    });
  });
  afterEach(() => spy.mockRestore());
  return alarms;
}
