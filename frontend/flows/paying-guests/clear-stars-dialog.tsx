import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import type { Statement } from '#shared/contracts/statements';
import { formatCounted } from '#shared/money';
import { useAction } from '../../api/use-action';
import { usePublicShow } from '../../api/use-public-show';
import { ClearStarsSummary } from './clear-stars-summary';
import { ConfirmDialog } from '../../ui/dialog';
import { payoutReads as refreshes } from './payout-reads';
import { StatementDialog } from './statement-dialog';
import { toast } from '../../ui/toast';
import { useClearing } from './use-clearing';

interface ClearStarsDialogProps {
  guest: Guest;
  /** Mark as Paid, or else No payment. */
  paid: boolean;
  onClose: () => void;
}

/**
 * Clears the stars that the guest had when the dialog opened. A later gift stays owed, and the
 * server refuses if someone else has cleared any since, or if the amount is not the one on screen.
 */
export function ClearStarsDialog({ guest, paid, onClose }: ClearStarsDialogProps): ReactNode {
  const [seen] = useState(guest);
  const [statement, setStatement] = useState<Statement>();
  const show = usePublicShow({ live: false });
  const clearing = useClearing(seen, !statement);
  const pay = useAction('POST /api/guests/{id}/clear-stars', {
    refreshes,
    onSuccess(reply) {
      toast.success(`Cleared ${seen.name}'s stars (marked as paid)`);
      setStatement(reply.statement);
    },
  });
  const writeOff = useAction('POST /api/guests/{id}/clear-accumulated-stars', {
    refreshes,
    onSuccess() {
      toast.success(`Cleared ${seen.name}'s accumulated stars`);
      onClose();
    },
  });

  if (statement) {
    const organization = show.data?.organization;
    return <StatementDialog {...{ statement, organization, onClose }} />;
  }

  const { isPending, error } = paid ? pay : writeOff;
  const { id, accumulatedStars: stars, starsCleared } = seen;
  const expectedAmountCents = clearing.amountCents;

  function submit(): void {
    const [params, body] = [
      { id },
      clearing.seen ? { seen: clearing.seen } : { stars, starsCleared },
    ];
    if (paid) void pay.run({ params, body: { ...body, expectedAmountCents } });
    else void writeOff.run({ params, body });
  }

  const isOverruled = error?.status === 409 && error.code !== 'price_changed';
  return (
    <ConfirmDialog
      size="md"
      title={`Clear ${stars > 0 ? formatCounted(stars, 'Star') : 'the Balance'} (${paid ? 'Mark as Paid' : 'No payment'})`}
      submitLabel={paid ? 'Mark as Paid' : 'Clear without payment'}
      submitDisabled={isOverruled || ((paid || stars <= 0) && !clearing.seen)}
      danger={!paid}
      isPending={isPending}
      error={error}
      failure={paid ? 'Failed to clear stars' : 'Failed to clear accumulated stars'}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text wordBreak="break-word">
        {paid ? 'Record a payout to ' : 'Clear the stars of '}
        <Text as="bdi" fontWeight="semibold">
          {seen.name}
        </Text>
        {paid
          ? '. Ovation moves no money: send the amount yourself, then mark it as paid.'
          : ' without paying for them. No statement is written.'}{' '}
        This cannot be undone.
      </Text>
      <ClearStarsSummary stars={stars} clearing={clearing} paid={paid} />
    </ConfirmDialog>
  );
}
