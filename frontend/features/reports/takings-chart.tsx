import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { Period } from './timeline';

const tick = { fill: 'var(--ov-label)' };
const tooltip = {
  background: 'var(--ov-paper)',
  border: '1px solid var(--ov-border)',
  borderRadius: 'var(--ov-radius)',
  fontSize: 13,
};

interface TakingsChartProps {
  name: string;
  periods: Period[];
  field: 'stars' | 'paidCents';
  color: string;
  formatValue: (value: number) => string;
  formatStart: (startMs: number) => string;
}

/** Fills its parent. With the focus on it, the arrow keys read out one period after another. */
export default function TakingsChart(props: TakingsChartProps): ReactNode {
  const { name, periods, field, color, formatValue, formatStart } = props;
  return (
    <Box h="full" textStyle="xs" css={{ '& :focus:not(:focus-visible)': { outline: 'none' } }}>
      <BarChart
        responsive
        width="100%"
        height="100%"
        data={periods}
        aria-label={name}
        margin={{ top: 8, right: 8 }}
      >
        <CartesianGrid vertical={false} stroke="var(--ov-border)" />
        <XAxis
          dataKey="startMs"
          tickFormatter={formatStart}
          tick={tick}
          tickLine={false}
          stroke="var(--ov-border)"
          minTickGap={24}
          interval="equidistantPreserveStart"
        />
        <YAxis
          width="auto"
          tickFormatter={formatValue}
          tick={tick}
          tickLine={false}
          axisLine={false}
          allowDecimals={false}
          niceTicks="snap125"
        />
        <Tooltip
          cursor={{ fill: 'var(--ov-muted)', stroke: 'none' }}
          contentStyle={tooltip}
          itemStyle={{ color: 'var(--ov-text)', fontWeight: 600 }}
          separator=": "
          labelFormatter={(startMs) => formatStart(Number(startMs))}
          formatter={(value) => formatValue(Number(value))}
          isAnimationActive={false}
        />
        <Bar
          name={name}
          dataKey={field}
          fill={color}
          radius={[3, 3, 0, 0]}
          maxBarSize={48}
          isAnimationActive={false}
        />
      </BarChart>
    </Box>
  );
}
