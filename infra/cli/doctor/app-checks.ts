import { organizationRoutes } from '#shared/contracts/organization';
import type { Outputs } from '../../aws/outputs';
import { deployAgain, failure, ok, type Finding } from './finding';

const { getConfig } = organizationRoutes;

export function callApp(url: string, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(15_000) });
}

export async function checkApp({ AppUrl, CdnDomain }: Outputs<'gateway'>): Promise<Finding> {
  const response = await callApp(AppUrl + getConfig.path).catch(() => undefined);
  if (!response) {
    return failure(
      `${AppUrl} does not answer.`,
      `Check that its DNS record points to ${CdnDomain}.`,
    );
  }
  return response.ok
    ? ok(`${AppUrl} answers.`)
    : failure(`The API answers ${response.status}.`, deployAgain());
}
