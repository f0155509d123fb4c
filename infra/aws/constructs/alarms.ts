import { Aws, Duration } from 'aws-cdk-lib';
import { CfnBudget } from 'aws-cdk-lib/aws-budgets';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { FilterPattern, MetricFilter, type IFilterPattern } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import type { Backend } from '../backend';
import type { Stage } from '../stage';
import type { AppFunction } from './app-function';

type Harm = 'payments-not-booked' | 'alerts-delayed' | 'api-failing';

interface Watched {
  fold: AppFunction;
  settle: AppFunction;
  sweep: AppFunction;
  paymentDeadLetters: IQueue;
}

const period = Duration.minutes(5);
const FAILED_REQUESTS = 10;

const logged = (harm: Harm) => FilterPattern.stringValue('$.harm', '=', harm);

/** Lambda's own records of a call that threw, timed out or ran out of memory. */
const crashed = [
  FilterPattern.exists('$.message.errorType'),
  FilterPattern.stringValue('$.record.status', '=', 'timeout'),
  FilterPattern.stringValue('$.record.status', '=', 'error'),
];

/**
 * Three alarms, mailed to the owner. Each metric that an alarm reads costs $0.10 a month, so the
 * log filters for one harm all feed one metric, which is billed only in hours when it has data.
 */
export class Alarms extends Construct {
  readonly topic: Topic;
  private readonly stage: Stage;

  constructor(scope: Construct, { stage, httpApiId }: Backend, watched: Watched) {
    super(scope, 'Alarms');
    this.stage = stage;
    this.topic = this.addTopic();
    const { fold, settle, sweep } = watched;

    const unbooked = this.countLogs('payments-not-booked', [
      [settle, logged('payments-not-booked')],
      [sweep, FilterPattern.any(logged('payments-not-booked'), ...crashed)],
    ]);
    const deadLetters = watched.paymentDeadLetters.metricApproximateNumberOfMessagesVisible();
    this.addAlarm(
      'payments-not-booked',
      'Someone may have paid without getting their stars, or a refund has not taken stars back.',
      new cloudwatch.MathExpression({
        expression: 'SUM([unbooked, deadLetters])',
        usingMetrics: { unbooked, deadLetters },
        period,
      }),
    );

    this.addAlarm(
      'alerts-delayed',
      'Gifts were accepted but reach the overlay and the totals late. None is lost.',
      this.countLogs('alerts-delayed', [
        [fold, FilterPattern.any(logged('alerts-delayed'), ...crashed)],
        [sweep, logged('alerts-delayed')],
      ]),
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

  private countLogs(harm: Harm, sources: [AppFunction, IFilterPattern][]): cloudwatch.Metric {
    const namespace = `Ovation/${this.stage.name}`;
    for (const [source, filterPattern] of sources) {
      new MetricFilter(source, harm, {
        logGroup: source.logs,
        filterPattern,
        metricNamespace: namespace,
        metricName: harm,
      });
    }
    return new cloudwatch.Metric({ namespace, metricName: harm, statistic: 'Sum', period });
  }

  private addAlarm(harm: Harm, meaning: string, metric: cloudwatch.IMetric, threshold = 1): void {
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
