import { Skeleton } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import type { Due } from '#shared/contracts/payouts';
import { formatCents, formatStars, payoutCents } from '#shared/money';
import { FigureLines } from '../../ui/figures';
import { Notice } from '../../ui/notice';
import { StarCount } from '../../ui/star-count';

interface SummaryProps {
  /** The guest as the admin saw them. */
  seen: Guest;
  /** What the guest is due at this moment. */
  due: Due | undefined;
  isLoading: boolean;
  paid: boolean;
}

/** What clearing the stars comes to, and what has happened to them since the admin looked. */
export function ClearStarsSummary({ seen, due, isLoading, paid }: SummaryProps): ReactNode {
  const stars = seen.accumulatedStars;
  const sharePercent = due?.guest.sharePercent ?? seen.sharePercent ?? 100;
  const isStale = due && (due.guest.starsCleared !== seen.starsCleared || due.stars < stars);
  const present = isStale ? undefined : due;
  const amount = present ? formatCents(payoutCents(present, stars, sharePercent)) : 'Unknown';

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
          { label: "Guest's share", value: `${sharePercent}%` },
        ]}
        total={{
          label: paid ? 'Amount to pay' : 'Amount not paid',
          value: isLoading ? <Skeleton w="16" h="4" /> : amount,
        }}
      />
      {isStale && (
        <Notice status="warning">
          These stars have been cleared or taken back since you opened this. Close it and check what
          is owed before you send any money.
        </Notice>
      )}
      {present && present.stars > stars && (
        <Notice status="info">
          Another {formatStars(present.stars - stars)} arrived meanwhile and will stay owed.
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
