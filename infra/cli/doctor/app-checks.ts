import { organizationRoutes } from '#shared/contracts/organization';
import type { Outputs } from '../../aws/outputs';
import { clerkKeyProblem } from '../clerk-keys';
import type { DeployedStage } from '../deployed-stage';
import { modeOf } from '../settings';
import { DEPLOY_AGAIN, failure, ok, warning, type Finding } from './finding';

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
    : failure(`The API answers ${response.status}.`, DEPLOY_AGAIN);
}

/** Checks the keys that the stage runs on, which need not be those in the settings file. */
export async function checkClerk(stage: DeployedStage, appUrl: string): Promise<Finding> {
  const secretKey = await stage.read('clerk-secret-key');
  if (!secretKey) return failure('The stage has no Clerk secret key.', DEPLOY_AGAIN);
  const response = await callApp(appUrl + getConfig.path);
  if (!response.ok)
    return failure('The app did not give its publishable key.', 'Mend the app first.');
  const { clerkPublishableKey } = getConfig.reply.parse(await response.json());

  const problem = await clerkKeyProblem(secretKey, clerkPublishableKey);
  if (problem) return failure(problem, `Put the right keys in the settings. ${DEPLOY_AGAIN}`);
  if (modeOf(secretKey) === 'live') return ok('The production keys are accepted.');
  return warning(
    'These are development keys: at most 100 users, who cannot be moved to production.',
    'For a real show, deploy a stage with a domain and the keys of a production instance.',
  );
}
