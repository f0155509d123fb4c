import type { App } from 'aws-cdk-lib';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { join } from 'node:path';
import { acknowledge } from '../acknowledge';
import { logKeeping } from '../constructs/stage-logs';
import { StageStack } from '../constructs/stage-stack';
import type { Stage } from '../stage';

/** Publishes the web app. It deploys last, so that no page calls a route that is not there yet. */
export class SiteStack extends StageStack {
  constructor(app: App, stage: Stage, webBucket: string, webDir: string) {
    super(app, stage, 'site', { description: "Ovation's web app." });
    const copy = {
      destinationBucket: Bucket.fromBucketName(this, 'Web', webBucket),
      // Pages that are already open go on loading the hashed files of their own build.
      prune: false,
      // Deleting this stack empties the bucket, so that the gateway stack can then be deleted.
      retainOnDelete: false,
      memoryLimit: 1024,
      // Unnamed: the function's last lines make the group again after it was deleted, and one with a
      // fixed name would then fail the next deploy. https://github.com/aws/aws-cdk/issues/35632
      logGroup: new LogGroup(this, 'Logs', logKeeping),
    };

    const hashedFiles = new BucketDeployment(this, 'HashedFiles', {
      ...copy,
      sources: [Source.asset(join(webDir, 'assets'))],
      destinationKeyPrefix: 'assets',
      cacheControl: [CacheControl.fromString('public, max-age=31536000, immutable')],
    });
    const pages = new BucketDeployment(this, 'Pages', {
      ...copy,
      sources: [Source.asset(webDir, { exclude: ['assets', '.*'] })],
      // The CDN still keeps them for its minimum of a second, so no invalidation is needed.
      cacheControl: [CacheControl.noCache()],
    });
    pages.node.addDependency(hashedFiles);

    const cdksOwn = "CDK's own copying function, which runs only during a deploy,";
    acknowledge(this, {
      'AwsSolutions-IAM4': `${cdksOwn} logs through the managed basic execution policy.`,
      'AwsSolutions-IAM5': `${cdksOwn} is granted every object of the asset and web buckets.`,
      'AwsSolutions-L1': `${cdksOwn} has its runtime chosen by CDK.`,
    });
  }
}
