import { Badge, Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { formatCount, MILLICENTS_PER_CENT } from '#shared/money';
import { owedMillicents } from '#shared/owed';
import { formatAmount } from '../../ui/amounts';
import { Avatar } from '../../ui/avatar';
import { LiveBadge } from '../../ui/live-badge';
import { accountWording } from './account-states';

/** Why the stars and the money due do not go together, if they do not. */
function afterRefunds(due: Due): string | undefined {
  const { guest, stars, valueMillicents, amountCents } = due;
  if (amountCents > 0 && amountCents * MILLICENTS_PER_CENT > valueMillicents)
    return 'Stars were taken back after being cleared. Newer ones have a higher share.';
  if (amountCents > 0 && stars < 0)
    return 'Stars were taken back after being cleared. Newer ones are fewer, and worth more.';
  const shortCents = Math.trunc(
    -owedMillicents(due, guest.sharePercent ?? 100) / MILLICENTS_PER_CENT,
  );
  if (shortCents > 0)
    return `Stars were taken back after being cleared. The next ${formatAmount(shortCents)} earned makes up for them.`;
  if (stars < 0)
    return 'Stars were taken back after being cleared. New gifts make up for them first.';
  return undefined;
}

/** A guest's name, with all that an admin should know before paying them. */
export function DueGuest({ due }: { due: Due }): ReactNode {
  const { guest, deleted, hasLink, stars, disputedStars, unfundedStars, account } = due;
  const wording = account && accountWording(account);
  return (
    <Flex align="center" gap="3">
      <Avatar name={guest.name} src={guest.avatarUrl} hideBelow="sm" />
      <Box overflow="hidden" wordBreak="break-word">
        <Flex align="center" columnGap="2" rowGap="1" wrap="wrap">
          <Text as="bdi" fontWeight="semibold">
            {guest.name}
          </Text>
          {guest.hosting && <LiveBadge>On air</LiveBadge>}
          {deleted && <Badge colorPalette="gray">Deleted</Badge>}
          {hasLink && <Badge colorPalette="gray">Has link</Badge>}
          {wording && (
            <Badge colorPalette={wording.palette} whiteSpace="normal">
              {wording.badge}
            </Badge>
          )}
          {disputedStars > 0 && (
            <Badge colorPalette="orange">{formatCount(disputedStars)} disputed</Badge>
          )}
          {unfundedStars > 0 && (
            <Badge colorPalette="red">{formatCount(unfundedStars)} unfunded</Badge>
          )}
        </Flex>
        <Text color="fg.muted" textStyle="xs" mt="0.5">
          {deleted && stars > 0 && 'This money landed after the guest was deleted. '}
          {afterRefunds(due)}
        </Text>
        {account?.problem && due.amountCents > 0 && (
          <Text color="fg.error" textStyle="xs">
            The last transfer failed. {account.problem}
          </Text>
        )}
      </Box>
    </Flex>
  );
}
