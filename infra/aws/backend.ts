import { Aws } from 'aws-cdk-lib';
import type { Stage } from './stage';

/** What the stacks of functions know about the stacks that they stand on. */
export interface Backend {
  stage: Stage;
  /** Holds `<function id>/index.mjs`. */
  bundlesDir: string;
  tableName: string;
  streamArn: string;
  mediaBucket: string;
  busName: string;
  httpApiId: string;
  socketApiId: string;
  appUrl: string;
}

export const PUBLIC_MEDIA = 'media/images/*';

export const SOCKET_STAGE = 'live';

export function apiHost(apiId: string): string {
  return `${apiId}.execute-api.${Aws.REGION}.${Aws.URL_SUFFIX}`;
}

/** The ARN of a resource in the stack's own account and region. */
export function arnOf(service: string, resource: string): string {
  return `arn:${Aws.PARTITION}:${service}:${Aws.REGION}:${Aws.ACCOUNT_ID}:${resource}`;
}
