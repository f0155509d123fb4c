import type { GetParameterRequest, GetParameterResult } from '@aws-sdk/client-ssm';
import type { SecretName } from '#functions/base/config';
import { failure } from '../dynamodb/protocol';
import { names } from '../environment';

/** SSM's GetParameter, for the app's secure strings. */
export async function getParameter(
  secrets: Record<SecretName, string>,
  { Name, WithDecryption }: Partial<GetParameterRequest>,
): Promise<GetParameterResult> {
  const found = Object.entries(secrets).find(([name]) => Name === `${names.secretsPath}/${name}`);
  if (!found) throw failure('ParameterNotFound', `There is no parameter ${Name}.`);
  const Value = WithDecryption ? found[1] : 'encrypted';
  return { Parameter: { Name, Type: 'SecureString', Value, Version: 1 } };
}
