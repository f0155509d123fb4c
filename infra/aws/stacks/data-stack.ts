import { tableDefinition } from '#functions/store/definition';
import { Aws, Duration, RemovalPolicy, type App } from 'aws-cdk-lib';
import * as dynamodb from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import * as s3 from 'aws-cdk-lib/aws-s3';
import { acknowledge } from '../acknowledge';
import { PUBLIC_MEDIA } from '../backend';
import { StageStack } from '../constructs/stage-stack';
import type { Stage } from '../stage';

const stringKey = (name: string): dynamodb.Attribute => ({
  name,
  type: dynamodb.AttributeType.STRING,
});

/** All that cannot be rebuilt. A change of a construct id here would replace the resource. */
export class DataStack extends StageStack {
  readonly tableName: string;
  readonly streamArn: string;
  readonly mediaBucket: string;

  constructor(app: App, stage: Stage) {
    super(app, stage, 'data', {
      description: "Ovation's table and media. Both outlive this stack.",
      terminationProtection: true,
    });
    const table = this.addTable();
    const streamArn = (table.node.defaultChild as dynamodb.CfnTable).attrStreamArn;
    this.mediaBucket = this.addMediaBucket(stage).bucketName;
    this.tableName = stage.restoredTable?.name ?? table.tableName;
    this.streamArn = stage.restoredTable?.streamArn ?? streamArn;

    // CloudFormation refuses to drop an export that is still imported, as these are during the
    // deploy that moves the app to a restored table.
    this.exportValue(table.tableName);
    this.exportValue(streamArn);
  }

  private addTable(): dynamodb.Table {
    const table = new dynamodb.Table(this, 'Table', {
      partitionKey: stringKey(tableDefinition.partitionKey),
      sortKey: stringKey(tableDefinition.sortKey),
      timeToLiveAttribute: tableDefinition.timeToLive,
      billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
      stream: dynamodb.StreamViewType.KEYS_ONLY,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });
    for (const [indexName, index] of Object.entries(tableDefinition.indexes)) {
      table.addGlobalSecondaryIndex({
        indexName,
        partitionKey: stringKey(index.partitionKey),
        sortKey: stringKey(index.sortKey),
        ...(index.projects.length > 0
          ? {
              projectionType: dynamodb.ProjectionType.INCLUDE,
              nonKeyAttributes: [...index.projects],
            }
          : { projectionType: dynamodb.ProjectionType.KEYS_ONLY }),
      });
    }
    return table;
  }

  private addMediaBucket(stage: Stage): s3.Bucket {
    const oneDay = Duration.days(1);
    const bucket = new s3.Bucket(this, 'Media', {
      versioned: true,
      enforceSSL: true,
      encryption: s3.BucketEncryption.S3_MANAGED,
      blockPublicAccess: s3.BlockPublicAccess.BLOCK_ALL,
      removalPolicy: RemovalPolicy.RETAIN,
      cors: [
        {
          // The distribution's name is not known yet. The signature is what authorizes a request.
          allowedOrigins: [`https://${stage.domain?.name ?? '*.cloudfront.net'}`],
          allowedMethods: [s3.HttpMethods.PUT, s3.HttpMethods.GET, s3.HttpMethods.HEAD],
          allowedHeaders: ['*'],
          maxAge: 3600,
        },
      ],
      lifecycleRules: [
        ...['uploads/', 'exports/', 'speech/'].map((prefix) => ({
          prefix,
          expiration: oneDay,
          noncurrentVersionExpiration: oneDay,
        })),
        {
          // As far back as the table can be restored.
          noncurrentVersionExpiration: Duration.days(35),
          abortIncompleteMultipartUploadAfter: oneDay,
          expiredObjectDeleteMarker: true,
        },
      ],
    });

    // Naming the one distribution would make this stack depend on the one that depends on it.
    const distributions = `arn:${Aws.PARTITION}:cloudfront::${Aws.ACCOUNT_ID}:distribution/*`;
    bucket.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudfront.amazonaws.com')],
        actions: ['s3:GetObject'],
        resources: [bucket.arnForObjects(PUBLIC_MEDIA)],
        conditions: { ArnLike: { 'AWS:SourceArn': distributions } },
      }),
    );
    acknowledge(bucket, {
      'AwsSolutions-S1':
        'Only admins write here, each change is versioned, and access logs would hold presigned addresses.',
    });
    return bucket;
  }
}
