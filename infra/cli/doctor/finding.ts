import { commandLine } from '../command-line';

/** What one check found. A warning does not stop a show; a failure may. */
export type Finding =
  { level: 'ok'; found: string } | { level: 'warning' | 'failure'; found: string; mend: string };

export const ok = (found: string): Finding => ({ level: 'ok', found });

export const warning = (found: string, mend: string): Finding => ({
  level: 'warning',
  found,
  mend,
});

export const failure = (found: string, mend: string): Finding => ({
  level: 'failure',
  found,
  mend,
});

export const deployAgain = (): string => `Run "${commandLine('deploy')}".`;
