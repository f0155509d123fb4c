import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PayoutOutcome } from '#shared/contracts/statements';
import { formatCounted } from '#shared/money';
import { formatAmount } from '../../ui/amounts';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { useShowMore } from '../../ui/use-show-more';
import type { Line, Method } from './use-batch';

interface Props {
  method: Method;
  lines: Line[];
  outcomes: PayoutOutcome[];
  onClose: () => void;
}

export function BatchOutcome({ method, lines, outcomes, onClose }: Props): ReactNode {
  const statements = outcomes.flatMap(({ statement }) => statement ?? []);
  const sending = statements.filter(({ transfer }) => transfer?.status === 'sending');
  const paid = statements.filter((statement) => !sending.includes(statement));
  const [refused, showMore] = useShowMore(
    outcomes.filter(({ problem }) => problem),
    20,
  );
  const sum = (all: typeof paid): string =>
    `${formatAmount(all.reduce((cents, { amountCents }) => cents + amountCents, 0))} to ${formatCounted(all.length, 'guest')}`;

  return (
    <Dialog
      title={method === 'hand' ? 'Payouts recorded' : 'Transfers'}
      footer={<Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      {paid.length > 0 && (
        <Notice
          status="success"
          title={`${method === 'hand' ? 'Marked as paid:' : 'Sent'} ${sum(paid)}`}
        >
          Each guest has a statement.
        </Notice>
      )}
      {sending.length > 0 && (
        <Notice status="info" title={`Still sending ${sum(sending)}`}>
          Stripe has not answered yet. Ovation keeps trying, and the stars return if it fails. Do
          not pay them another way meanwhile.
        </Notice>
      )}
      {refused.map(({ guestId, problem }) => (
        <Notice
          key={guestId}
          status="warning"
          title={`${method === 'hand' ? 'Not recorded' : 'Not sent'}: ${lines.find(({ guest }) => guest.id === guestId)?.guest.name}`}
        >
          {problem?.message}
        </Notice>
      ))}
      {showMore}
    </Dialog>
  );
}
