import { Box, Button, Flex, Heading } from '@chakra-ui/react';
import { PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Alert } from '#shared/contracts/overlay';
import { GiftLine, Message } from './gift-line';
import { singleClick } from './single-click';
import { usePin } from './use-pin';

/** Stays in sight whichever messages are listed, so that none is forgotten on screen. */
export function PinnedBar({ pinned }: { pinned: Alert }): ReactNode {
  const setPinned = usePin();
  const { seq, name, stars, guestName, message } = pinned;
  return (
    <Flex
      as="section"
      aria-label="Pinned on screen"
      layerStyle="stage"
      borderRadius="l2"
      p="4"
      mb="5"
      gap="3"
      align="center"
      wrap="wrap"
    >
      <Box flex="1 1 16rem" minW="0">
        <Heading size="xs" textTransform="uppercase" letterSpacing="0.12em">
          Pinned on screen
        </Heading>
        <Message textStyle="xl" fontWeight="semibold" lineClamp="3" my="1">
          {message}
        </Message>
        <GiftLine sender={name} stars={stars} guestName={guestName} />
      </Box>
      <Button
        size="lg"
        bg="white"
        color="black"
        focusRingColor="white"
        onClick={singleClick(() => setPinned(seq, false))}
      >
        <PinOff /> Unpin
      </Button>
    </Flex>
  );
}
