import { Heading, Separator } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import { formatStars } from '#shared/money';
import { useMe } from '../../api/use-me';
import { EraseButton } from '../../flows/erasing/erase-button';
import type { Erasable } from '../../flows/erasing/erase-dialog';
import { formatShowDateTime } from '../../ui/show-dates';
import { Dialog } from '../../ui/dialog';
import { StarCount } from '../../ui/star-count';
import { TransactionChip } from '../../flows/history/transaction-chip';
import { Facts } from './facts';
import { OrderDetails } from './order-details';
import { formatAmount } from '../../ui/amounts';

type Metadata = LedgerLine['metadata'];

const metadataLabels: Record<keyof Metadata, string> = {
  kind: 'Kind',
  guestName: 'Guest',
  recipient: 'Given to',
  guestStars: 'Guest’s stars',
  parts: 'Split, in seat order',
  late: 'Late tip',
  outside: 'Paid through',
  message: 'Message',
  anonymous: 'Anonymous',
  feeStars: 'Anonymity fee',
  amountCents: 'Money',
  coveredFeeCents: 'Of which for the card fee',
  cardTip: 'Card tip',
  reason: 'For',
  by: 'Made by',
  guestId: 'Guest ID',
  orderId: 'Order ID',
  showId: 'Show ID',
  roundId: 'Round ID',
  optionId: 'Poll option ID',
};

function describe(name: keyof Metadata, value: Metadata[keyof Metadata]): string | undefined {
  if (Array.isArray(value)) return value.map(({ stars }) => stars).join(' + ');
  if (typeof value === 'object') return [value.source, value.externalId].join(' ').trim();
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'number') return value || undefined;
  return name.endsWith('Cents') ? formatAmount(value) : formatStars(value);
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <>
      <Separator />
      <Heading as="h3" size="sm" mb="-2">
        {title}
      </Heading>
      {children}
    </>
  );
}

function senderOf({ id, user, metadata }: LedgerLine): Erasable | undefined {
  const name = user.username;
  if (user.clerkId) return { kind: 'viewer', id: user.clerkId, name, stars: user.stars ?? 0 };
  if (metadata.orderId) return { kind: 'tipper', id: metadata.orderId, name };
  const isOutsideTip = metadata.outside && (metadata.guestStars ?? 0) > 0;
  return isOutsideTip ? { kind: 'outside-tipper', id, name } : undefined;
}

interface TransactionDialogProps {
  transaction: LedgerLine;
  onClose: () => void;
}

export function TransactionDialog({ transaction, onClose }: TransactionDialogProps): ReactNode {
  const { id, type, amount, details, timestamp, user, metadata } = transaction;
  const isAdmin = useMe()?.isAdmin;
  const sender = senderOf(transaction);
  const metadataFacts = (Object.keys(metadataLabels) as (keyof Metadata)[]).map((name) => [
    metadataLabels[name],
    describe(name, metadata[name]),
  ]);
  return (
    <Dialog title="Transaction Details" closesOutside={!metadata.orderId} onClose={onClose}>
      <Facts
        facts={{
          ID: id,
          Type: <TransactionChip type={type} />,
          Amount: <StarCount signed stars={amount} />,
          Date: formatShowDateTime(timestamp),
          Details: details,
        }}
      />
      <Section title="User">
        <Facts
          facts={{
            Name: user.username,
            'User ID': user.clerkId ?? undefined,
            Balance: user.stars === null ? 'No wallet took part' : <StarCount stars={user.stars} />,
          }}
        />
        {isAdmin && sender && (
          <EraseButton
            person={sender}
            onStarted={onClose}
            alignSelf="start"
            variant="ghost"
            size="xs"
          >
            Erase this person…
          </EraseButton>
        )}
      </Section>
      <Section title="Metadata">
        <Facts facts={Object.fromEntries(metadataFacts)} />
      </Section>
      {metadata.orderId && (
        <Section title="Card payment">
          <OrderDetails orderId={metadata.orderId} />
        </Section>
      )}
    </Dialog>
  );
}
