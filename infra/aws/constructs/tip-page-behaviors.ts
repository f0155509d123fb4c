import { paymentRoutes } from '#shared/contracts/payments';
import { Duration } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, OriginGroup } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { Construct } from 'constructs';
import { tipPageOrigin } from '../edge/tip-page-origin';

interface Api {
  host: string;
  customHeaders: Record<string, string>;
}

/** The web bucket's behaviour, with the API tried first. */
export function tipPageBehaviors(
  scope: Construct,
  web: cloudfront.BehaviorOptions,
  { host, customHeaders }: Api,
): Record<string, cloudfront.BehaviorOptions> {
  const patience = Duration.seconds(tipPageOrigin.timeoutSeconds);
  const behavior = {
    ...web,
    origin: new OriginGroup({
      primaryOrigin: new HttpOrigin(host, {
        customHeaders,
        originPath: tipPageOrigin.originPath,
        connectionAttempts: 1,
        connectionTimeout: patience,
        readTimeout: patience,
      }),
      fallbackOrigin: web.origin,
      fallbackStatusCodes: tipPageOrigin.failoverStatuses,
    }),
    cachePolicy: new cloudfront.CachePolicy(scope, 'TipPage', {
      minTtl: Duration.seconds(0),
      defaultTtl: Duration.seconds(0),
      maxTtl: Duration.seconds(paymentRoutes.getTipPage.pageSeconds),
      queryStringBehavior: cloudfront.CacheQueryStringBehavior.allowList('to'),
      enableAcceptEncodingGzip: true,
      enableAcceptEncodingBrotli: true,
    }),
  };
  return Object.fromEntries(tipPageOrigin.patterns.map((pattern) => [pattern, behavior]));
}
