import { Box, Button, Flex, Stack, StackSeparator, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Debt } from '#shared/contracts/payouts';
import { formatStars } from '#shared/money';
import { Panel } from '../../ui/panel';
import { StarCount } from '../../ui/star-count';
import { TakeBackDialog } from './take-back-dialog';

function describeGifts({ gifts }: Debt): string {
  if (gifts.length === 0)
    return 'No gifts are left to take back. Their next purchase covers the debt first.';
  const stars = gifts.reduce((sum, gift) => sum + gift.stars, 0);
  const names = new Intl.ListFormat('en').format(new Set(gifts.map(({ guestName }) => guestName)));
  return `Has sent ${formatStars(stars)} to ${names} since that payment.`;
}

interface DebtsPanelProps {
  debts: Debt[];
  /** How many there are in all. */
  count: number;
  mayPay: boolean;
}

export function DebtsPanel({ debts, count, mayPay }: DebtsPanelProps): ReactNode {
  const [open, setOpen] = useState<Debt>();
  return (
    <>
      {debts.length > 0 && (
        <Panel
          title="Wallets in debt"
          description="These viewers spent stars whose payment was then refunded or charged back. Unless you take the gifts back, you pay guests with money that you no longer have."
          borderColor="border.error"
        >
          <Stack separator={<StackSeparator />} gap="3">
            {debts.map((debt) => (
              <Flex key={debt.userId} align="center" gap="3" wrap="wrap">
                <Box flex="1 1 14rem" overflow="hidden" wordBreak="break-word">
                  <Text fontWeight="semibold">
                    <bdi>{debt.username}</bdi>{' '}
                    <StarCount stars={debt.balance} color="fg.error" ms="2" />
                  </Text>
                  <Text color="fg.muted" textStyle="sm">
                    {describeGifts(debt)}
                  </Text>
                </Box>
                {mayPay && debt.gifts.length > 0 && (
                  <Button
                    size="sm"
                    variant="outline"
                    colorPalette="red"
                    aria-label={`Take back gifts from ${debt.username}`}
                    onClick={() => setOpen(debt)}
                  >
                    Take back gifts
                  </Button>
                )}
              </Flex>
            ))}
          </Stack>
          {count > debts.length && (
            <Text color="fg.muted" textStyle="xs" mt="3">
              These are the {debts.length} largest of {count} debts. The others follow as these are
              covered.
            </Text>
          )}
        </Panel>
      )}
      {open && <TakeBackDialog debt={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
