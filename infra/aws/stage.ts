/** One deployment, as the stacks see it. Nothing here is secret, since all of it may reach a template. */
export interface Stage {
  name: string;
  region: string;
  ownerEmail: string;
  stripeMode: 'live' | 'test';
  clerkPublishableKey: string;
  clerkJwtKey?: string;
  /** Has a certificate, a hosted zone in which to validate a new one, or both. */
  domain?: { name: string; certificateArn?: string; hostedZoneId?: string };
  firewall: boolean;
  monthlyBudgetDollars?: number;
  restoredTable?: { name: string; streamArn: string };
}

/** The same in every stage, so that one stage can run on a table restored from another's backup. */
export const ORG_ID = 'main';

/** CloudFront takes its certificate and its firewall from this region only. */
export const CLOUDFRONT_REGION = 'us-east-1';

export function stackName(stageName: string, part: string): string {
  return `ovation-${stageName}-${part}`;
}

/** The prefix of the stage's SSM parameters and of its log groups. */
export function stagePath(stageName: string): string {
  return `/ovation/${stageName}`;
}

/** Functions are given this parameter's value when deployed. The secret itself goes only to the CDN. */
export const ORIGIN_SECRET_HASH = 'origin-secret-sha256';
