import { cdnPattern, type Route } from '#shared/contracts/index';
import { Duration } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { acknowledge } from '../acknowledge';
import { rewritePathSource } from '../edge/rewrite-path';
import {
  contentSecurityPolicy,
  HSTS_SECONDS,
  PERMISSIONS_POLICY,
  type Hosts,
} from '../edge/security-headers';
import { PUBLIC_MEDIA } from '../backend';
import { tipPageBehaviors } from './tip-page-behaviors';

export interface CdnProps {
  routes: Route[];
  webBucket: IBucket;
  mediaBucket: IBucket;
  apiHost: string;
  originSecret: string;
  hosts: Hosts;
  domain?: { name: string; certificateArn: string };
  webAclArn?: string;
}

/** CloudFront would otherwise go on serving each of these for 10 s. */
const CACHEABLE_ERRORS = [404, 500, 502, 503, 504];

/** The one address of the app, its API and its public images. */
export class Cdn extends Construct {
  readonly distribution: cloudfront.Distribution;

  constructor(scope: Construct, props: CdnProps) {
    super(scope, 'Cdn');
    const responseHeadersPolicy = this.addHeaders(props.hosts);
    const files = {
      responseHeadersPolicy,
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      cachePolicy: cloudfront.CachePolicy.CACHING_OPTIMIZED,
    };
    const customHeaders = { 'x-origin-secret': props.originSecret };
    const api = {
      responseHeadersPolicy,
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
      allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
      origin: new HttpOrigin(props.apiHost, { customHeaders }),
      // Carries Authorization, cookies and CloudFront-Viewer-Address. API Gateway needs its own Host.
      originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
    };
    const rewritePath = new cloudfront.Function(this, 'RewritePath', {
      runtime: cloudfront.FunctionRuntime.JS_2_0,
      code: cloudfront.FunctionCode.fromInline(rewritePathSource),
    });
    const web = {
      ...files,
      origin: S3BucketOrigin.withOriginAccessControl(props.webBucket),
      functionAssociations: [
        { function: rewritePath, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST },
      ],
    };
    const cached = props.routes.filter((route) => route.cacheSeconds);
    const publicReads = { ...api, cachePolicy: this.addPublicReadsPolicy(cached) };

    this.distribution = new cloudfront.Distribution(this, 'Distribution', {
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      webAclId: props.webAclArn,
      ...(props.domain && {
        domainNames: [props.domain.name],
        certificate: Certificate.fromCertificateArn(this, 'Tls', props.domain.certificateArn),
        minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
      }),
      defaultBehavior: web,
      // The first pattern that matches wins.
      additionalBehaviors: {
        ...Object.fromEntries(cached.map((route) => [cdnPattern(route.path), publicReads])),
        '/api/*': { ...api, cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED },
        [`/${PUBLIC_MEDIA}`]: {
          ...files,
          origin: S3BucketOrigin.withOriginAccessControl(props.mediaBucket),
        },
        ...tipPageBehaviors(this, web, { host: props.apiHost, customHeaders }),
      },
      errorResponses: CACHEABLE_ERRORS.map((httpStatus) => ({
        httpStatus,
        ttl: Duration.seconds(0),
      })),
    });

    acknowledge(this, {
      '@aws-cdk/aws-cloudfront-origins:updateImportedBucketPolicyOac':
        'The data stack gives the media bucket its policy.',
      'AwsSolutions-CFR1': 'Viewers may be in any country.',
      'AwsSolutions-CFR3':
        "CloudFront's logs would hold viewers' addresses and the keys in overlay queries. The API has its own access log.",
      ...(!props.webAclArn && {
        'AwsSolutions-CFR2': 'A firewall bills every month, so it is the WAF setting.',
      }),
      ...(!props.domain && {
        'AwsSolutions-CFR4': 'The TLS versions of a cloudfront.net name cannot be chosen.',
      }),
    });
  }

  /** Each reply's `s-maxage` decides. A minimum above 0 would override `no-store`. */
  private addPublicReadsPolicy(cached: Route[]): cloudfront.CachePolicy {
    return new cloudfront.CachePolicy(this, 'PublicReads', {
      minTtl: Duration.seconds(0),
      defaultTtl: Duration.seconds(0),
      maxTtl: Duration.seconds(Math.max(...cached.map((route) => route.cacheSeconds ?? 0))),
      headerBehavior: cloudfront.CacheHeaderBehavior.allowList('x-organization-id'),
      enableAcceptEncodingGzip: true,
      enableAcceptEncodingBrotli: true,
    });
  }

  /** CloudFront refuses the well-known security headers as custom ones, so each has its field. */
  private addHeaders(hosts: Hosts): cloudfront.ResponseHeadersPolicy {
    const override = true;
    return new cloudfront.ResponseHeadersPolicy(this, 'Headers', {
      securityHeadersBehavior: {
        contentSecurityPolicy: { contentSecurityPolicy: contentSecurityPolicy(hosts), override },
        strictTransportSecurity: { accessControlMaxAge: Duration.seconds(HSTS_SECONDS), override },
        contentTypeOptions: { override },
        frameOptions: { frameOption: cloudfront.HeadersFrameOption.SAMEORIGIN, override },
        referrerPolicy: {
          referrerPolicy: cloudfront.HeadersReferrerPolicy.STRICT_ORIGIN_WHEN_CROSS_ORIGIN,
          override,
        },
      },
      customHeadersBehavior: {
        customHeaders: [{ header: 'permissions-policy', value: PERMISSIONS_POLICY, override }],
      },
    });
  }
}
