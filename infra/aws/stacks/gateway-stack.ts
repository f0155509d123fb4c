import type { Route } from '#shared/contracts/index';
import { Aws, CfnParameter, RemovalPolicy, type App } from 'aws-cdk-lib';
import { CfnStage, HttpApi, WebSocketApi } from 'aws-cdk-lib/aws-apigatewayv2';
import type { IDistribution } from 'aws-cdk-lib/aws-cloudfront';
import { EventBus } from 'aws-cdk-lib/aws-events';
import * as route53 from 'aws-cdk-lib/aws-route53';
import * as s3 from 'aws-cdk-lib/aws-s3';
import { acknowledge } from '../acknowledge';
import { apiHost } from '../backend';
import { Cdn } from '../constructs/cdn';
import { stageLogs } from '../constructs/stage-logs';
import { StageStack } from '../constructs/stage-stack';
import { clerkKeyFingerprint, clerkOriginOf, NO_CLERK_KEY } from '../clerk-instance';
import { ORIGIN_SECRET_PARAMETER, type Outputs } from '../outputs';
import type { Stage } from '../stage';

interface GatewayProps {
  routes: Route[];
  mediaBucket: string;
  certificateArn?: string;
  webAclArn?: string;
}

/** The hosted zone of every CloudFront distribution, for alias records. */
const CLOUDFRONT_ZONE_ID = 'Z2FDTNDATAQYW2';

/** It names the route but not the path, query or address, which may hold keys or personal data. */
const ACCESS_LOG_FORMAT = JSON.stringify({
  requestId: '$context.requestId',
  route: '$context.routeKey',
  status: '$context.status',
  durationMs: '$context.responseLatency',
  error: '$context.integrationErrorMessage',
});

/**
 * Every address of the stage, with nothing behind them yet. Because the APIs stand here empty, the
 * distribution can point at them, and the functions can in turn be told its address.
 */
export class GatewayStack extends StageStack {
  readonly httpApiId: string;
  readonly socketApiId: string;
  readonly busName: string;
  readonly webBucket: string;
  readonly appUrl: string;

  constructor(app: App, stage: Stage, { routes, certificateArn, ...props }: GatewayProps) {
    super(app, stage, 'gateway', { description: "Ovation's CDN, APIs and event bus." });
    this.httpApiId = this.addHttpApi(stage).apiId;
    this.socketApiId = new WebSocketApi(this, 'Sockets', {
      apiName: `ovation-${stage.name}-sockets`,
    }).apiId;
    this.busName = new EventBus(this, 'Bus', {
      eventBusName: `ovation-${stage.name}`,
    }).eventBusName;
    const webBucket = this.addWebBucket();
    this.webBucket = webBucket.bucketName;

    const mediaHost = `${props.mediaBucket}.s3.${Aws.REGION}.${Aws.URL_SUFFIX}`;
    const originSecret = new CfnParameter(this, ORIGIN_SECRET_PARAMETER, {
      description:
        'Tells the API that a request came through the CDN. `ovation deploy` supplies it.',
      noEcho: true,
      minLength: 32,
    });
    const { distribution } = new Cdn(this, {
      routes,
      webBucket,
      mediaBucket: s3.Bucket.fromBucketAttributes(this, 'Media', {
        bucketName: props.mediaBucket,
        bucketRegionalDomainName: mediaHost,
      }),
      apiHost: apiHost(this.httpApiId),
      originSecret: originSecret.valueAsString,
      hosts: {
        socketOrigin: `wss://${apiHost(this.socketApiId)}`,
        mediaOrigin: `https://${mediaHost}`,
        clerkOrigin: clerkOriginOf(stage.clerkPublishableKey),
      },
      domain:
        stage.domain && certificateArn ? { name: stage.domain.name, certificateArn } : undefined,
      webAclArn: props.webAclArn,
    });
    if (stage.domain?.hostedZoneId) {
      this.addDnsRecords(stage.domain.name, stage.domain.hostedZoneId, distribution);
    }

    this.appUrl = `https://${stage.domain?.name ?? distribution.domainName}`;
    // Stays exported, since it is still imported during the deploy that adds a domain.
    this.exportValue(distribution.domainName);
    this.addOutputs({
      AppUrl: this.appUrl,
      CdnDomain: distribution.domainName,
      ClerkKeyFingerprint: stage.clerkJwtKey
        ? clerkKeyFingerprint(stage.clerkJwtKey)
        : NO_CLERK_KEY,
    } satisfies Outputs<'gateway'>);
  }

  private addHttpApi(stage: Stage): HttpApi {
    const api = new HttpApi(this, 'Api', { apiName: `ovation-${stage.name}` });
    (api.defaultStage?.node.defaultChild as CfnStage).accessLogSettings = {
      destinationArn: stageLogs(api, stage, 'api').logGroupArn,
      format: ACCESS_LOG_FORMAT,
    };
    return api;
  }

  private addWebBucket(): s3.Bucket {
    const bucket = new s3.Bucket(this, 'Web', {
      enforceSSL: true,
      encryption: s3.BucketEncryption.S3_MANAGED,
      blockPublicAccess: s3.BlockPublicAccess.BLOCK_ALL,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    acknowledge(bucket, { 'AwsSolutions-S1': 'It holds only the public files of the web app.' });
    return bucket;
  }

  private addDnsRecords(name: string, hostedZoneId: string, distribution: IDistribution): void {
    for (const type of ['A', 'AAAA']) {
      new route53.CfnRecordSet(this, `Alias${type}`, {
        type,
        name,
        hostedZoneId,
        aliasTarget: {
          dnsName: distribution.distributionDomainName,
          hostedZoneId: CLOUDFRONT_ZONE_ID,
        },
      });
    }
  }
}
