import type { Harm } from '#functions/base/log';
import { Aws } from 'aws-cdk-lib';
import { CfnBudget } from 'aws-cdk-lib/aws-budgets';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import type { Backend } from '../backend';
import type { Stage } from '../stage';
import type { AppFunction } from './app-function';
import { countCrashes, countReports, harmMetric, period } from './harm-metrics';

interface Watched {
  fold: AppFunction;
  sweep: AppFunction;
  paymentDeadLetters: IQueue;
}

const FAILED_REQUESTS = 10;

/** Three alarms, mailed to the owner. Each metric that an alarm reads costs $0.10 a month. */
export class Alarms extends Construct {
  readonly topic: Topic;
  private readonly stage: Stage;

  constructor(scope: Construct, { stage, httpApiId }: Backend, watched: Watched) {
    super(scope, 'Alarms');
    this.stage = stage;
    this.topic = this.addTopic();
    const { fold, sweep } = watched;

    // If the sweep cannot run, nothing would report a payment whose events never came.
    countCrashes(sweep, stage, 'payments-not-booked');
    const unbooked = harmMetric(stage, 'payments-not-booked');
    const deadLetters = watched.paymentDeadLetters.metricApproximateNumberOfMessagesVisible();
    this.addAlarm(
      'payments-not-booked',
      'Stripe refused a call, someone may have paid without getting their stars, or a refund has not taken stars back.',
      new cloudwatch.MathExpression({
        expression: 'SUM([unbooked, deadLetters])',
        usingMetrics: { unbooked, deadLetters },
        period,
      }),
    );

    countCrashes(fold, stage, 'alerts-delayed');
    for (const source of [fold, sweep]) countReports(source, stage, 'alerts-delayed');
    this.addAlarm(
      'alerts-delayed',
      'Gifts were accepted but reach the overlay and the totals late. None is lost.',
      harmMetric(stage, 'alerts-delayed'),
    );

    this.addAlarm(
      'api-failing',
      'Viewers and staff are getting errors.',
      new cloudwatch.Metric({
        namespace: 'AWS/ApiGateway',
        metricName: '5xx',
        dimensionsMap: { ApiId: httpApiId },
        statistic: 'Sum',
        period,
      }),
      FAILED_REQUESTS,
    );

    if (stage.monthlyBudgetDollars) this.addBudget(stage.monthlyBudgetDollars);
  }

  private addTopic(): Topic {
    const topic = new Topic(this, 'Topic', { displayName: 'Ovation', enforceSSL: true });
    topic.addSubscription(new EmailSubscription(this.stage.ownerEmail));
    // enforceSSL replaces the topic's default policy, which is what let alarms publish.
    topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID } },
      }),
    );
    return topic;
  }

  private addAlarm(
    harm: Harm | 'api-failing',
    meaning: string,
    metric: cloudwatch.IMetric,
    threshold = 1,
  ): void {
    const alarm = new cloudwatch.Alarm(this, harm, {
      alarmName: `ovation-${this.stage.name}-${harm}`,
      alarmDescription: `${meaning} Run "ovation doctor", and see "${harm}" in docs/deploying.md.`,
      metric,
      threshold,
      evaluationPeriods: 1,
      treatMissingData: cloudwatch.TreatMissingData.NOT_BREACHING,
    });
    alarm.addAlarmAction(new SnsAction(this.topic));
  }

  private addBudget(amount: number): void {
    new CfnBudget(this, 'Budget', {
      budget: { budgetType: 'COST', timeUnit: 'MONTHLY', budgetLimit: { amount, unit: 'USD' } },
      notificationsWithSubscribers: [80, 100].map((threshold) => ({
        notification: { notificationType: 'ACTUAL', comparisonOperator: 'GREATER_THAN', threshold },
        subscribers: [{ subscriptionType: 'EMAIL', address: this.stage.ownerEmail }],
      })),
    });
  }
}
