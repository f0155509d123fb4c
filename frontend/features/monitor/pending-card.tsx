import { Badge, Box, Button, Flex, Mark, Span, type ButtonProps } from '@chakra-ui/react';
import { Ban, Check, MessageSquareOff, X } from 'lucide-react';
import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import type { PendingEmit } from '#shared/contracts/monitor';
import { formatCount } from '#shared/money';
import { formatDateTime, formatTime } from '../../ui/dates';
import { GiftLine, Message } from './gift-line';
import { singleClick } from './single-click';
import type { Decision, Review } from './use-review';

function highlighted(text: string, matches: PendingEmit['nameMatches']): ReactNode {
  const parts: ReactNode[] = [];
  let reached = 0;
  for (const { start, end } of matches.toSorted((a, b) => a.start - b.start)) {
    if (end <= reached) continue;
    parts.push(
      <Fragment key={end}>
        {text.slice(reached, start)}
        <Mark bg="red.solid" color="red.contrast" px="1" borderRadius="sm" whiteSpace="normal">
          {text.slice(Math.max(start, reached), end)}
        </Mark>
      </Fragment>,
    );
    reached = end;
  }
  return [...parts, text.slice(reached)];
}

interface PendingCardProps {
  gift: PendingEmit;
  review: Review;
  onBan: () => void;
}

export function PendingCard({ gift, review, onBan }: PendingCardProps): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const isSelected = review.selected === gift;
  const { refundedStars = 0 } = gift;
  const isRefunded = refundedStars >= gift.stars;
  const hasMatch = gift.nameMatches.length + gift.messageMatches.length > 0;

  // The card that had the focus has just been decided: the next one takes over.
  const wasSelected = useRef(isSelected);
  useEffect(() => {
    const takesOver = isSelected && !wasSelected.current;
    wasSelected.current = isSelected;
    if (takesOver && document.activeElement === document.body) card.current?.focus();
  }, [isSelected]);

  const deciding = (decision: Decision): ButtonProps => ({
    onClick: singleClick(() => review.decide(gift, decision)),
  });

  return (
    <Box
      as="li"
      ref={card}
      tabIndex={-1}
      data-pending={gift.id}
      aria-current={isSelected}
      p="4"
      borderWidth="2px"
      borderRadius="l2"
      borderColor={isSelected ? 'brand.fg' : 'border'}
      outline="none"
      onFocus={() => review.select(gift)}
    >
      <GiftLine
        sender={highlighted(gift.name, gift.nameMatches)}
        stars={gift.stars}
        guestName={gift.guestName}
        typedName={gift.typedName}
      >
        {gift.newName && <Badge colorPalette="blue">New name</Badge>}
        {refundedStars > 0 && (
          <Badge colorPalette="orange" whiteSpace="normal">
            {isRefunded
              ? 'Refunded or taken back: plays no alert'
              : `Partly refunded or taken back: airs as ${formatCount(gift.stars - refundedStars)}`}
          </Badge>
        )}
        {hasMatch && <Badge colorPalette="red">Filter match</Badge>}
        {gift.offAir && <Badge colorPalette="orange">Ended show: plays no alert</Badge>}
        <Span color="fg.muted" textStyle="sm" ms="auto">
          {(gift.offAir ? formatDateTime : formatTime)(gift.at)}
        </Span>
      </GiftLine>
      <Message textStyle="lg" mt="1.5" color={gift.message ? 'fg' : 'fg.muted'}>
        {gift.message ? highlighted(gift.message, gift.messageMatches) : 'No message'}
      </Message>
      <Flex
        gap="2"
        mt="3"
        wrap="wrap"
        css={{ '& button': { minH: '11', px: '2.5', smDown: { flex: '1 0 40%' } } }}
      >
        <Button colorPalette="green" disabled={isRefunded} {...deciding('approve')}>
          <Check /> Approve
        </Button>
        <Button
          variant="outline"
          colorPalette="gray"
          disabled={isRefunded}
          {...deciding('approve-without-text')}
        >
          <MessageSquareOff /> Without text
        </Button>
        <Button variant="outline" colorPalette="red" {...deciding('reject')}>
          <X /> Reject
        </Button>
        <Button variant="ghost" colorPalette="gray" ms="auto" onClick={onBan}>
          <Ban /> Ban
        </Button>
      </Flex>
    </Box>
  );
}
