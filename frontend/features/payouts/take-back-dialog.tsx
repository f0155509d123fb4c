import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Debt } from '#shared/contracts/payouts';
import { limits } from '#shared/limits';
import { formatStars } from '#shared/money';
import { useAction } from '../../api/use-action';
import { formatShowDateTime } from '../../ui/show-dates';
import { FormDialog } from '../../ui/dialog';
import { FigureLines } from '../../ui/figures';
import { StarCount } from '../../ui/star-count';
import { toast } from '../../ui/toast';
import { CheckboxField } from '../../ui/forms/toggles';

/** As on the server: gifts go back in order, each by as much of its cost as the debt still needs. */
function takeBack(balance: number, gifts: Debt['gifts']) {
  const taken = new Map<string, number>();
  for (const { id, cost } of gifts) {
    if (balance >= 0) break;
    const part = Math.min(cost, -balance);
    taken.set(id, part);
    balance += part;
  }
  return { giftIds: [...taken.keys()], taken, balance };
}

export function TakeBackDialog({ debt, onClose }: { debt: Debt; onClose: () => void }): ReactNode {
  const gifts = debt.gifts.slice(0, limits.pageSize);
  const [picked, setPicked] = useState(() => takeBack(debt.balance, gifts).giftIds);
  const { run, isPending, error } = useAction('POST /api/admin/users/{id}/take-back', {
    refreshes: ['GET /api/admin/payouts'],
    onSuccess({ balance }) {
      toast.success(`Gifts taken back. ${debt.username} now has ${formatStars(balance)}`);
      onClose();
    },
  });
  const { giftIds, taken, balance } = takeBack(
    debt.balance,
    gifts.filter(({ id }) => picked.includes(id)),
  );

  return (
    <FormDialog
      title={`Take back gifts from ${debt.username}`}
      submitLabel={`Take back ${giftIds.length} ${giftIds.length === 1 ? 'gift' : 'gifts'}`}
      submitDisabled={giftIds.length === 0}
      danger
      isPending={isPending}
      error={error}
      failure="Failed to take the gifts back"
      onSubmit={() => void run({ params: { id: debt.userId }, body: { giftIds } })}
      onClose={onClose}
    >
      <Text>
        The guest loses the stars and the wallet gets their cost back, newest first, and no more
        than covers the debt. A guest who was already paid goes below zero. This cannot be undone.
      </Text>
      <Stack
        role="group"
        aria-label="Gifts"
        maxH="72"
        overflowY="auto"
        wordBreak="break-word"
        gap="3"
        p="3"
        borderWidth="1px"
        borderRadius="l2"
      >
        {gifts.map(({ id, at, guestName, stars, cost }) => (
          <CheckboxField
            key={id}
            label={`${formatStars(stars)} to ${guestName}`}
            hint={[
              formatShowDateTime(at),
              cost !== stars && `cost ${formatStars(cost)} with the anonymity fee`,
              (taken.get(id) ?? cost) < cost &&
                `only ${formatStars(taken.get(id) ?? 0)} of it will go back`,
              picked.includes(id) &&
                !giftIds.includes(id) &&
                'stays: the debt is covered without it',
            ]
              .filter(Boolean)
              .join(' · ')}
            checked={picked.includes(id)}
            onChange={(checked) =>
              setPicked(checked ? [...picked, id] : picked.filter((other) => other !== id))
            }
          />
        ))}
      </Stack>
      {debt.gifts.length > gifts.length && (
        <Text color="fg.muted" textStyle="xs">
          These are the newest {gifts.length}. Older gifts follow once these are taken back.
        </Text>
      )}
      <FigureLines
        figures={[{ label: 'Wallet now', value: <StarCount stars={debt.balance} /> }]}
        total={{ label: 'Wallet afterwards', value: <StarCount stars={balance} /> }}
      />
    </FormDialog>
  );
}
