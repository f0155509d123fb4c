import { Badge, Box, Button, Circle, Flex } from '@chakra-ui/react';
import { Check, Pin, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HostMessage } from '#shared/contracts/host';
import { tierOf } from '#shared/tiers';
import { usePublicShow } from '../../api/use-public-show';
import { GiftLine, Message } from './gift-line';
import { singleClick } from './single-click';

interface HostMessageRowProps {
  gift: HostMessage;
  isPinned: boolean;
  onPin: () => Promise<unknown>;
  onMark: () => Promise<unknown>;
}

/** A gift above the lowest tier stands out, in the colour of its alert. */
export function HostMessageRow({ gift, isPinned, onPin, onMark }: HostMessageRowProps): ReactNode {
  const { name, typedName, stars, message, read } = gift;
  const tiers = usePublicShow({ live: false }).data?.tiers;
  const tier =
    tiers && tierOf(stars, tiers) !== tierOf(0, tiers) ? tierOf(stars, tiers) : undefined;
  const standingOut = tier && {
    mx: '-3',
    px: '3',
    bg: `color-mix(in srgb, ${tier.color} 14%, transparent)`,
    boxShadow: `inset 4px 0 ${tier.color}`,
  };

  return (
    <Box as="li" py="4" color={read ? 'fg.muted' : 'fg'} {...(!read && standingOut)}>
      <Message
        fontSize={{ base: '2xl', md: '4xl' }}
        fontWeight={read ? 'normal' : 'semibold'}
        lineHeight="1.3"
      >
        {message}
      </Message>
      <Flex align="center" justify="space-between" gap="3" mt="3" wrap="wrap">
        <GiftLine sender={name} stars={stars} typedName={typedName} textStyle="xl">
          {tier && (
            <Badge size="lg" colorPalette="gray" variant="surface">
              <Circle as="span" size="2.5" bg={tier.color} /> <bdi>{tier.name}</bdi>
            </Badge>
          )}
        </GiftLine>
        <Flex gap="2" wrap="wrap">
          <Button
            size="lg"
            px="3"
            variant={isPinned ? 'solid' : 'ghost'}
            aria-pressed={isPinned}
            onClick={singleClick(onPin)}
          >
            <Pin /> Pin
          </Button>
          <Button size="lg" variant={read ? 'ghost' : 'outline'} onClick={singleClick(onMark)}>
            {read ? <Undo2 /> : <Check />}
            {read ? 'Mark as unread' : 'Mark as read'}
          </Button>
        </Flex>
      </Flex>
    </Box>
  );
}
