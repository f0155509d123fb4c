import { Duration } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import type { LogGroup } from 'aws-cdk-lib/aws-logs';
import { StringParameter } from 'aws-cdk-lib/aws-ssm';
import { Construct } from 'constructs';
import { basename, join } from 'node:path';
import { acknowledge } from '../acknowledge';
import type { Backend } from '../backend';
import type { FunctionSpec } from '../function-list';
import { grantFor } from '../grants';
import { ORIGIN_SECRET_HASH, stagePath } from '../stage';
import { countReports } from './harm-metrics';
import { stageLogs } from './stage-logs';

/** One handler with its own role and log group. */
export class AppFunction extends Construct {
  readonly handler: lambda.Function;
  readonly logs: LogGroup;

  constructor(scope: Construct, spec: FunctionSpec, backend: Backend) {
    super(scope, basename(spec.id));
    const { environment, statements } = grantFor(spec.abilities, backend);
    if (spec.abilities.includes('serves-http')) {
      const parameter = `${stagePath(backend.stage.name)}/${ORIGIN_SECRET_HASH}`;
      environment.ORIGIN_SECRET_SHA256 = StringParameter.valueForStringParameter(this, parameter);
    }
    this.logs = stageLogs(this, backend.stage, spec.id);
    // Whichever function settles an order first is the one that reports what is wrong with it.
    if (spec.abilities.includes('stripe')) countReports(this, backend.stage, 'payments-not-booked');

    const writeLogs = {
      actions: ['logs:CreateLogStream', 'logs:PutLogEvents'],
      resources: [this.logs.logGroupArn],
    };
    const role = new iam.Role(this, 'Role', {
      assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com'),
      inlinePolicies: {
        contract: new iam.PolicyDocument({
          statements: [writeLogs, ...statements].map((props) => new iam.PolicyStatement(props)),
        }),
      },
    });
    acknowledge(role, {
      'AwsSolutions-IAM5':
        "Wildcards stand only for the table's indexes, the bucket's objects, the socket's connections, and ListStreams and SynthesizeSpeech, which take no resource.",
    });

    // No reserved concurrency: an account whose quota is 10 refuses any reservation.
    this.handler = new lambda.Function(this, 'Function', {
      description: spec.id,
      runtime: lambda.Runtime.NODEJS_24_X,
      architecture: lambda.Architecture.ARM_64,
      code: lambda.Code.fromAsset(join(backend.bundlesDir, spec.id)),
      handler: 'index.handler',
      memorySize: spec.memoryMb,
      timeout: Duration.seconds(spec.timeoutSeconds),
      role,
      environment,
      logGroup: this.logs,
      loggingFormat: lambda.LoggingFormat.JSON,
      applicationLogLevelV2: lambda.ApplicationLogLevel.INFO,
      // Keeps the platform's reports of timeouts and crashes, and drops those of every other call.
      systemLogLevelV2: lambda.SystemLogLevel.WARN,
    });
    acknowledge(this.handler, {
      'AwsSolutions-L1':
        'Node 24 is supported until April 2028. A new runtime is adopted on purpose.',
    });
  }
}
