import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { config, type SecretName } from '../base/config';
import { lazy } from '../base/lazy';
import { givingUpAfter } from '../base/request-timeout';

/** SSM's default rate is low, so each environment asks rarely. A changed secret takes this long. */
const KEEP_MS = 5 * 60_000;

const ssm = lazy(() => new SSMClient({ maxAttempts: 5, requestHandler: givingUpAfter(2_000) }));

const kept = new Map<SecretName, { value: Promise<string>; until: number }>();

async function fetchSecret(name: SecretName): Promise<string> {
  const Name = `${config.secretsPath()}/${name}`;
  const { Parameter } = await ssm().send(new GetParameterCommand({ Name, WithDecryption: true }));
  if (!Parameter?.Value) throw new Error(`The secret ${name} is empty.`);
  return Parameter.Value;
}

export function secret(name: SecretName): Promise<string> {
  const known = kept.get(name);
  if (known && known.until > Date.now()) return known.value;
  const value = fetchSecret(name);
  kept.set(name, { value, until: Date.now() + KEEP_MS });
  value.catch(() => kept.delete(name));
  return value;
}
