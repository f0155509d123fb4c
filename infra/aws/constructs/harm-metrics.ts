import type { Harm } from '#functions/base/log';
import { Duration } from 'aws-cdk-lib';
import { Metric } from 'aws-cdk-lib/aws-cloudwatch';
import {
  FilterPattern,
  MetricFilter,
  type IFilterPattern,
  type LogGroup,
} from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import type { Stage } from '../stage';

type Source = Construct & { logs: LogGroup };

export const period = Duration.minutes(5);

/** Every log filter for a harm feeds this one metric, which is billed only in hours when it has data. */
export function harmMetric(stage: Stage, harm: Harm): Metric {
  return new Metric({
    namespace: `Ovation/${stage.name}`,
    metricName: harm,
    statistic: 'Sum',
    period,
  });
}

function count(source: Source, id: string, metric: Metric, filterPattern: IFilterPattern): void {
  new MetricFilter(source, id, {
    logGroup: source.logs,
    filterPattern,
    metricNamespace: metric.namespace,
    metricName: metric.metricName,
  });
}

/** Counts the lines in which a function itself names the harm. */
export function countReports(source: Source, stage: Stage, harm: Harm): void {
  count(source, harm, harmMetric(stage, harm), FilterPattern.stringValue('$.harm', '=', harm));
}

/** Counts Lambda's own records of a call that threw, timed out or ran out of memory. */
export function countCrashes(source: Source, stage: Stage, harm: Harm): void {
  const crashed = FilterPattern.any(
    FilterPattern.exists('$.message.errorType'),
    FilterPattern.stringValue('$.record.status', '=', 'timeout'),
    FilterPattern.stringValue('$.record.status', '=', 'error'),
  );
  count(source, 'crashes', harmMetric(stage, harm), crashed);
}
