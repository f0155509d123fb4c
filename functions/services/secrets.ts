import { config, type SecretName } from '../runtime/config';
import { lazy } from '../runtime/lazy';

/** SSM's default rate is low, so each environment asks rarely. A changed secret takes this long. */
const KEEP_MS = 5 * 60_000;

const ssm = lazy(async () => {
  // Most calls of most functions need no secret, so cold starts do not pay for this client.
  const { SSMClient, GetParameterCommand } = await import('@aws-sdk/client-ssm');
  const client = new SSMClient({ maxAttempts: 5 });
  return (Name: string) => client.send(new GetParameterCommand({ Name, WithDecryption: true }));
});

const kept = new Map<SecretName, { value: Promise<string>; until: number }>();

async function fetchSecret(name: SecretName): Promise<string> {
  const { Parameter } = await (await ssm())(`${config.secretsPath()}/${name}`);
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
