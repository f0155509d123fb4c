import { Box, Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { AdminOrder } from '#shared/contracts/payments';
import { formatStars } from '#shared/money';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { Notice } from '../../ui/notice';
import { MoneyField } from '../../ui/forms/number-fields';
import { centsAsTyped, readCentsIn } from '../../ui/forms/number-ranges';
import { toast } from '../../ui/toast';
import { SaveForm } from '../../ui/forms/save-form';
import { starsTakenBack } from './refund-effect';
import { formatAmount } from '../../ui/amounts';

const belowZero = {
  wallet: 'The stars were already spent. The payouts page will list the gifts you can take back.',
  guest: 'The stars were already cleared. Later gifts make up the difference first.',
};

function Effect({ order, refundCents }: { order: AdminOrder; refundCents: number }): ReactNode {
  const { kind, recipient, name, stars } = order.holder;
  const taken = starsTakenBack(order, refundCents);
  if (recipient) {
    return (
      <Notice status="info">
        This takes {formatStars(taken)} from {name}
        {recipient === 'panel'
          ? ', split as the tip was. A guest who was already paid goes below zero.'
          : ', and nothing from any guest.'}
      </Notice>
    );
  }
  const left = stars - taken;
  return (
    <Notice status={left < 0 ? 'warning' : 'info'}>
      This takes {formatStars(taken)} from {kind === 'wallet' ? 'the wallet of' : 'the guest'}{' '}
      <bdi>{name}</bdi>, going from {formatStars(stars)} to {formatStars(left)}.{' '}
      {left < 0 && belowZero[kind]}
    </Notice>
  );
}

/** The form opens at the foot of a long dialog, and its effect must be in view before Enter. */
function reveal(form: HTMLElement | null): void {
  form?.scrollIntoView({ block: 'nearest' });
}

export function RefundForm(props: { order: AdminOrder; onClose: () => void }): ReactNode {
  const { order, onClose } = props;
  const [typed, setTyped] = useState(centsAsTyped(order.refundableCents));
  const { value: amountCents, error } = readCentsIn(typed, 1, order.refundableCents);
  const refund = useAction('POST /api/admin/orders/{id}/refund', {
    refreshes: ['GET /api/admin/orders/{id}', 'GET /api/stars/admin/transactions'],
    seen: order.reversedCents,
    onSuccess(reply) {
      updateCached('GET /api/admin/orders/{id}', () => reply);
      toast.success(`Refunded ${formatAmount(amountCents ?? 0)}`);
      onClose();
    },
  });
  const request = { params: { id: order.id }, body: { amountCents } };

  return (
    <Box ref={reveal} scrollMargin="6" borderWidth="1px" borderRadius="l3" p="4">
      <SaveForm
        danger
        label={amountCents ? `Refund ${formatAmount(amountCents)}` : 'Refund'}
        failure="Failed to refund. Trying again will not refund twice."
        action={refund}
        onSubmit={() => void refund.run(request)}
        buttons={
          <Button variant="ghost" colorPalette="gray" onClick={onClose}>
            Cancel
          </Button>
        }
      >
        <MoneyField
          autoFocus
          label="Refund amount"
          hint="It goes back to the card and cannot be undone. Stripe keeps its fee."
          readOnly={refund.isPending}
          value={typed}
          onChange={setTyped}
          error={error}
        />
        {refund.isRepeat(request) ? (
          <Notice status="warning">
            This refund got no answer, and may have been made. Sending it again cannot refund twice.
          </Notice>
        ) : (
          amountCents && <Effect order={order} refundCents={amountCents} />
        )}
      </SaveForm>
    </Box>
  );
}
