import { Box, Button, SimpleGrid, Text } from '@chakra-ui/react';
import { ChartColumn, Table2 } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Report } from '#shared/contracts/shows';
import { formatCount } from '#shared/money';
import { DataTable, type Column } from '../../ui/data-table';
import { formatShowDate, formatShowDateTime, formatShowTime, zoneName } from '../../ui/show-dates';
import { ErrorBoundary } from '../../ui/error-boundary';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { describeStep, groupTimeline, type Period, type Timeline } from './timeline';
import { formatAmount } from '../../ui/amounts';
import { showLocale } from '../../base/show-locale';

// The chart library outweighs the rest of the page, which need not wait for it.
const TakingsChart = lazy(() => import('./takings-chart'));

const series = [
  { name: 'Stars given', field: 'stars', color: 'var(--ov-star)', formatValue: formatCount },
  {
    name: 'Card payments',
    field: 'paidCents',
    color: 'var(--ov-primary-text)',
    formatValue: formatAmount,
  },
] as const;

/** The shortest form that no two of the periods share. */
function startFormat({ stepMinutes, periods }: Timeline): (startMs: number) => string {
  if (stepMinutes >= 1_440) return formatShowDate;
  return stepMinutes * periods.length > 1_440 ? formatShowDateTime : formatShowTime;
}

export function TakingsPanel({ minutes }: { minutes: Report['timeline'] }): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const timeline = groupTimeline(minutes, showLocale().timeZone);
  const { periods } = timeline;
  const formatStart = startFormat(timeline);

  if (periods.length === 0) {
    return (
      <Panel title="Takings over time">
        <Empty icon={<ChartColumn />} title="No gifts or payments in this show" />
      </Panel>
    );
  }

  const columns: Column<Period>[] = [
    { header: 'From', cell: ({ startMs }) => formatStart(startMs) },
    ...series.map(({ name, field, formatValue }): Column<Period> => ({
      header: name,
      align: 'end',
      cell: (period) => formatValue(period[field]),
    })),
  ];
  return (
    <Panel
      title="Takings over time"
      description={`Per ${describeStep(timeline.stepMinutes)}, before refunds, in ${zoneName()} time`}
      actions={
        <Button
          size="sm"
          variant="outline"
          _print={{ display: 'none' }}
          onClick={() => setAsTable(!asTable)}
        >
          {asTable ? <ChartColumn /> : <Table2 />}
          {asTable ? 'Show as chart' : 'Show as table'}
        </Button>
      }
    >
      {asTable ? (
        <DataTable
          label="Takings"
          columns={columns}
          rows={periods}
          rowKey={({ startMs }) => String(startMs)}
          empty={null}
        />
      ) : (
        <SimpleGrid columns={{ base: 1, lg: 2 }} gap="6">
          {series.map((one) => (
            <Box as="figure" key={one.field} minW="0">
              <Text as="figcaption" textStyle="sm" fontWeight="semibold" mb="2">
                {one.name}
              </Text>
              <Box h="56">
                <ErrorBoundary>
                  <Suspense fallback={<Loading minH="56" />}>
                    <TakingsChart {...one} periods={periods} formatStart={formatStart} />
                  </Suspense>
                </ErrorBoundary>
              </Box>
            </Box>
          ))}
        </SimpleGrid>
      )}
    </Panel>
  );
}
