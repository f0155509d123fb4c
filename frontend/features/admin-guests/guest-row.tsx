import { Badge, Box, Button, Flex, Text } from '@chakra-ui/react';
import { useId, type MouseEvent, type ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { formatCount, formatCounted } from '#shared/money';
import { useAction } from '../../api/use-action';
import { Avatar } from '../../ui/avatar';
import { passFocusOn } from '../../ui/pass-focus';
import { StarCount } from '../../ui/star-count';
import { toast } from '../../ui/toast';
import { GuestMenu, type GuestTask } from './guest-menu';
import { guestReads, showGuest } from './use-guests';

interface GuestRowProps {
  guest: Guest;
  appearances?: number;
  onChoose: (task: GuestTask) => void;
}

export function GuestRow({ guest, appearances, onChoose }: GuestRowProps): ReactNode {
  const nameId = useId();
  const setHosting = useAction('PUT /api/guests/{id}/hosting', {
    refreshes: guestReads,
    onSuccess: (reply) => showGuest(reply.guest),
    onError: (error) =>
      toast.error(
        error,
        guest.hosting ? 'Failed to remove guest from show' : 'Failed to add guest to show',
      ),
  });

  function move(event: MouseEvent): void {
    // By the second click of a double click, the next guest may have slid under the pointer.
    if (event.detail > 1 || setHosting.isPending) return;
    void setHosting.run({ params: { id: guest.id }, body: { hosting: !guest.hosting } });
  }

  return (
    <Flex
      as="li"
      ref={passFocusOn}
      align="center"
      gap={{ base: '2', md: '3' }}
      py="2.5"
      ps="4"
      pe={{ base: '1', md: '2' }}
      borderTopWidth="1px"
    >
      <Avatar name={guest.name} src={guest.avatarUrl} />
      <Box flex="1" minW="0">
        <Text id={nameId} fontWeight="semibold" lineClamp={2} overflowWrap="anywhere">
          <bdi>{guest.name}</bdi>
        </Text>
        <Flex columnGap="3" wrap="wrap" align="center" textStyle="xs" color="fg.muted">
          <StarCount stars={guest.accumulatedStars} color="fg" textStyle="sm" />
          {guest.hosting && <span>{formatCount(guest.showStars)} tonight</span>}
          <span>{formatCount(guest.starsUsed)} used</span>
          {guest.unlisted && <Badge>Unlisted</Badge>}
          {appearances ? (
            <Box as="span" hideBelow="sm">
              {formatCounted(appearances, 'appearance')}
            </Box>
          ) : null}
        </Flex>
      </Box>
      <Button
        size={{ base: 'xs', sm: 'sm' }}
        variant={guest.hosting ? 'outline' : 'subtle'}
        colorPalette={guest.hosting ? 'gray' : 'brand'}
        aria-describedby={nameId}
        aria-disabled={setHosting.isPending}
        onClick={move}
      >
        {guest.hosting ? 'Remove' : 'Add to Show'}
      </Button>
      <GuestMenu guest={guest} onChoose={onChoose} />
    </Flex>
  );
}
