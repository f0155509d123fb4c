import { Skeleton } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatStars } from '#shared/money';
import { FigureLines } from '../../ui/figures';
import { Notice } from '../../ui/notice';
import { StarCount } from '../../ui/star-count';
import type { Clearing } from './use-clearing';
import { formatAmount } from '../../ui/amounts';

interface SummaryProps {
  stars: number;
  clearing: Clearing;
  paid: boolean;
}

/** What clearing the stars comes to, and what has happened to them since the admin looked. */
export function ClearStarsSummary({ stars, clearing, paid }: SummaryProps): ReactNode {
  const { present, sharePercent, amountCents, firstAmountCents, isStale, isLoading } = clearing;
  const amount = amountCents === undefined || isStale ? 'Unknown' : formatAmount(amountCents);

  return (
    <>
      <FigureLines
        bg="bg.subtle"
        borderWidth="1px"
        borderRadius="l2"
        px="4"
        py="2"
        figures={[
          { label: 'Stars to clear', value: <StarCount stars={stars} /> },
          sharePercent === undefined
            ? {
                label: "Guest's share",
                note: 'A gift that is refunded after it was paid is deducted at its own share.',
                value: 'Mixed',
              }
            : { label: "Guest's share", value: `${sharePercent}%` },
        ]}
        total={{
          label: paid ? 'Amount to pay' : 'Amount not paid',
          value: isLoading ? <Skeleton w="16" h="4" /> : amount,
        }}
      />
      {paid && !isStale && firstAmountCents !== undefined && firstAmountCents !== amountCents && (
        <Notice status="warning">
          The amount was {formatAmount(firstAmountCents)} when you opened this. Check what you have
          sent before you mark it as paid.
        </Notice>
      )}
      {paid && !isLoading && !isStale && amountCents === undefined && (
        <Notice status="error">The amount could not be loaded. This keeps trying.</Notice>
      )}
      {isStale && (
        <Notice status="warning">
          These stars have been cleared or taken back since you opened this. Close it and check what
          is owed before you send any money.
        </Notice>
      )}
      {present && present.guest.accumulatedStars > stars && (
        <Notice status="info">
          Another {formatStars(present.guest.accumulatedStars - stars)} arrived meanwhile and will
          stay owed.
        </Notice>
      )}
      {paid && present && present.disputedStars > 0 && (
        <Notice status="warning">
          An open card dispute touches {formatStars(present.disputedStars)} of this guest's
          earnings. You may want to wait until it closes.
        </Notice>
      )}
      {paid && present && present.unfundedStars > 0 && (
        <Notice status="warning">
          {formatStars(present.unfundedStars)} came from wallets whose payment was reversed. You can
          take those gifts back on the Payouts page first.
        </Notice>
      )}
    </>
  );
}
