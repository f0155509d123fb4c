import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { Refusal } from './refusal';

export const readSettingsText = (file: string): string =>
  new TextDecoder().decode(readFileSync(file));

/**
 * Adds a file's settings to the environment, where the AWS SDK and CDK find theirs too. What is
 * already set wins, and a blank value counts as not set.
 */
export function loadSettingsFile(path?: string): void {
  const file = path ?? '.env';
  if (!existsSync(file)) {
    if (path) throw new Refusal(`The settings file ${path} does not exist.`);
    return;
  }
  const text = readSettingsText(file);
  for (const [name, value] of Object.entries<string | undefined>(parseEnv(text))) {
    if (value) process.env[name] ||= value;
  }
}
