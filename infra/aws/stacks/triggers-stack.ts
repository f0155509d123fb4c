import { busSources, triggers, type Trigger } from '#shared/contracts/triggers';
import { Duration, type App } from 'aws-cdk-lib';
import { CfnStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { EventBus, Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { FilterCriteria, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { SqsDestination } from 'aws-cdk-lib/aws-lambda-destinations';
import { SqsDlq } from 'aws-cdk-lib/aws-lambda-event-sources';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { acknowledge } from '../acknowledge';
import { SOCKET_STAGE, type Backend } from '../backend';
import { Alarms } from '../constructs/alarms';
import { AppFunction } from '../constructs/app-function';
import { SocketRoute } from '../constructs/socket-route';
import { StageStack } from '../constructs/stage-stack';
import { triggerFunction } from '../function-list';
import type { Outputs } from '../outputs';

type Source<Kind> = Extract<Trigger['source'], { kind: Kind }>;

/** Every function that no HTTP route calls, with what invokes it and what watches it. */
export class TriggersStack extends StageStack {
  private readonly backend: Backend;
  private readonly paymentDeadLetters = this.addDeadLetters('PaymentQueue');
  private readonly foldDeadLetters = this.addDeadLetters('FoldQueue');
  private readonly socketStage: CfnStage;

  constructor(app: App, backend: Backend) {
    super(app, backend.stage, 'triggers', {
      description: "Ovation's stream, bus, schedule and socket functions, and its alarms.",
    });
    this.backend = backend;
    this.socketStage = this.addSocketStage();
    for (const trigger of triggers) this.addTrigger(trigger);

    const named = (name: string) => this.node.findChild(name) as AppFunction;
    const alarms = new Alarms(this, backend, {
      fold: named('fold'),
      sweep: named('sweep'),
      paymentDeadLetters: this.paymentDeadLetters,
    });
    this.addOutputs({
      TableName: backend.tableName,
      MediaBucket: backend.mediaBucket,
      StripeMode: backend.stage.stripeMode,
      PaymentDeadLetters: this.paymentDeadLetters.queueUrl,
      FoldDeadLetters: this.foldDeadLetters.queueUrl,
      AlarmTopic: alarms.topic.topicArn,
    } satisfies Outputs<'triggers'>);
  }

  private addTrigger(trigger: Trigger): void {
    const target = new AppFunction(this, triggerFunction(trigger), this.backend);
    const { source } = trigger;
    switch (source.kind) {
      case 'stream':
        return this.readStream(target, source);
      case 'bus':
        return this.listenToBus(target, source);
      case 'schedule':
        return this.runOnSchedule(target, source);
      case 'socket':
        return this.socketStage.node.addDependency(
          new SocketRoute(target, this.backend.socketApiId, source.routeKey),
        );
    }
  }

  private readStream({ handler }: AppFunction, { filter, batchSize }: Source<'stream'>): void {
    const { streamArn } = this.backend;
    const reads = ['dynamodb:DescribeStream', 'dynamodb:GetShardIterator', 'dynamodb:GetRecords'];
    handler.addToRolePolicy(new PolicyStatement({ actions: reads, resources: [streamArn] }));
    handler.addToRolePolicy(
      new PolicyStatement({ actions: ['dynamodb:ListStreams'], resources: ['*'] }),
    );
    handler.addEventSourceMapping('Stream', {
      eventSourceArn: streamArn,
      // LATEST can skip records while a mapping is created or changed.
      startingPosition: StartingPosition.TRIM_HORIZON,
      filters: [FilterCriteria.filter({ ...filter })],
      batchSize,
      reportBatchItemFailures: true,
      // A bad record must not stall the alerts behind it. The sweep folds what is given up here.
      retryAttempts: 4,
      bisectBatchOnError: true,
      maxRecordAge: Duration.minutes(10),
      onFailure: new SqsDlq(this.foldDeadLetters),
    });
  }

  private listenToBus(target: AppFunction, { pattern }: Source<'bus'>): void {
    const isPayment = pattern.source.includes(busSources.stripe);
    const deadLetterQueue = isPayment ? this.paymentDeadLetters : undefined;
    new Rule(target, 'Rule', {
      eventBus: EventBus.fromEventBusName(target, 'Bus', this.backend.busName),
      eventPattern: { source: pattern.source, detailType: pattern['detail-type'] },
      targets: [new LambdaFunction(target.handler, { deadLetterQueue })],
    });
    // The rule's queue gets only what Lambda refused to take; this one gets the handler's failures.
    target.handler.configureAsyncInvoke(
      deadLetterQueue
        ? { onFailure: new SqsDestination(deadLetterQueue) }
        : { maxEventAge: Duration.minutes(15) },
    );
  }

  private runOnSchedule(target: AppFunction, { everyMinutes }: Source<'schedule'>): void {
    const interval = Duration.minutes(everyMinutes);
    new Rule(target, 'Rule', {
      schedule: Schedule.rate(interval),
      targets: [new LambdaFunction(target.handler)],
    });
    // The next run is the retry.
    target.handler.configureAsyncInvoke({ retryAttempts: 0, maxEventAge: interval });
  }

  private addDeadLetters(id: string): Queue {
    const queue = new Queue(this, id, {
      retentionPeriod: Duration.days(14),
      encryption: QueueEncryption.SQS_MANAGED,
      enforceSSL: true,
    });
    acknowledge(queue, { 'AwsSolutions-SQS3': 'It is itself a dead-letter queue.' });
    return queue;
  }

  /** It stands here, after its routes, because an API with no route cannot be deployed. */
  private addSocketStage(): CfnStage {
    const socketStage = new CfnStage(this, 'SocketStage', {
      apiId: this.backend.socketApiId,
      stageName: SOCKET_STAGE,
      autoDeploy: true,
    });
    acknowledge(socketStage, {
      'AwsSolutions-APIG1':
        "A WebSocket access log needs the account-wide API Gateway role, which one stage must not own. The socket's functions log.",
    });
    return socketStage;
  }
}
