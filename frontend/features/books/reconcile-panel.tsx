import { Badge, Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Difference, Reconciliation } from '#shared/contracts/reconciliation';
import { formatCount, formatCounted } from '#shared/money';
import { api } from '../../api/client';
import { useJob } from '../../api/use-job';
import { formatAmount } from '../../ui/amounts';
import { FigureLines } from '../../ui/figures';
import { FormError, Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { formatShowDateTime } from '../../ui/show-dates';
import { useShowMore } from '../../ui/use-show-more';
import type { Days } from './days';
import { FileButton } from './file-button';
import { JobButton } from './job-button';

const kinds: Record<Difference['kind'], { label: string; isFault?: true }> = {
  unknown_payment: { label: 'Unknown payment', isFault: true },
  not_booked: { label: 'Not in the books', isFault: true },
  not_at_stripe: { label: 'Not at Stripe', isFault: true },
  amount_differs: { label: 'Amounts differ', isFault: true },
  other_period: { label: 'In another period' },
  estimated_fee: { label: 'Estimated fee' },
  stripe_charge: { label: 'Stripe’s other charges' },
  bank: { label: 'To or from the bank' },
  not_ovation: { label: 'Not Ovation’s' },
};

function DifferenceRow({
  kind,
  at,
  message,
  stripeId,
  stripeCents,
  booksCents,
}: Difference): ReactNode {
  return (
    <Box as="li" py="3" borderTopWidth="1px" textStyle="sm" breakInside="avoid">
      <Flex justify="space-between" gap="2" wrap="wrap" mb="1">
        <Badge colorPalette={kinds[kind].isFault ? 'red' : 'gray'}>{kinds[kind].label}</Badge>
        <Text fontWeight="semibold" fontVariantNumeric="tabular-nums">
          Stripe {formatAmount(stripeCents)} · Books {formatAmount(booksCents)}
        </Text>
      </Flex>
      {message}
      <Text color="fg.muted" textStyle="xs" overflowWrap="anywhere">
        {formatShowDateTime(at)} · {stripeId}
      </Text>
    </Box>
  );
}

function Outcome({
  stripeCents,
  booksCents,
  matched,
  byKind,
  differences,
}: Reconciliation): ReactNode {
  const [shown, more] = useShowMore(differences, 10);
  const countOf = (some: typeof byKind): number => some.reduce((sum, { count }) => sum + count, 0);
  const faults = countOf(byKind.filter(({ kind }) => kinds[kind].isFault));
  return (
    <Stack gap="3">
      <Notice
        status={faults > 0 ? 'warning' : 'success'}
        title={
          faults > 0
            ? `${formatCounted(faults, 'difference')} to look into`
            : 'The books agree with Stripe'
        }
      >
        {formatCounted(matched, 'item')} matched.
        {faults === 0 && byKind.length > 0 && ' The rest is explained below.'}
      </Notice>
      <FigureLines
        figures={[
          {
            label: 'By the books',
            note: 'Net takings, less transfers to guests',
            value: formatAmount(booksCents),
          },
          ...byKind.map(({ kind, count, cents }) => ({
            label: `${kinds[kind].label} (${formatCount(count)})`,
            value: formatAmount(cents),
          })),
        ]}
        total={{ label: 'Change in Stripe’s balance', value: formatAmount(stripeCents) }}
      />
      {differences.length > 0 && (
        <Box>
          <Box as="ul" aria-label="Differences">
            {shown.map((difference, index) => (
              <DifferenceRow key={index} {...difference} />
            ))}
          </Box>
          {more}
        </Box>
      )}
      {countOf(byKind) > differences.length && (
        <Text color="fg.muted" textStyle="sm">
          These are the first {differences.length}. The file has them all.
        </Text>
      )}
    </Stack>
  );
}

export function ReconcilePanel({ days }: { days: Days }): ReactNode {
  const { start, isRunning, done, error } = useJob(() =>
    api('POST /api/admin/books/jobs', { body: { kind: 'reconciliation', ...days } }),
  );
  const result = done?.reconciliation;
  return (
    <Panel
      title="Compare with Stripe"
      description="Checks each payment, refund, fee and transfer against Stripe’s balance. It changes nothing."
      _print={result ? undefined : { display: 'none' }}
      actions={
        <>
          {Boolean(done?.rows) && (
            <FileButton kind="reconciliation" days={days} size="sm">
              Differences
            </FileButton>
          )}
          <JobButton size="sm" isRunning={isRunning} runningText="Comparing…" onClick={start}>
            <Scale />
            Reconcile
          </JobButton>
        </>
      }
      css={result || error ? undefined : { '& > div': { mb: '0' } }}
    >
      <FormError error={error} fallback="Failed to compare with Stripe. Please try again." />
      {result && <Outcome {...result} />}
    </Panel>
  );
}
