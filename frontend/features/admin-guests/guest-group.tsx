import { Badge, Box, Circle, Flex, Heading } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { useShowMore } from '../../ui/use-show-more';

interface GuestGroupProps {
  title: string;
  isLive?: boolean;
  rows: ReactNode[];
  empty: ReactNode;
  action?: ReactNode;
}

export function GuestGroup({ title, isLive, rows, empty, action }: GuestGroupProps): ReactNode {
  const titleId = useId();
  const [shown, showMore] = useShowMore(rows, limits.guestsInShow);
  const isOnAir = isLive && rows.length > 0;
  return (
    <Box
      as="section"
      aria-labelledby={titleId}
      minW="0"
      overflow="hidden"
      mx={{ base: '-4', md: '0' }}
      borderYWidth="1px"
      borderXWidth={{ md: '1px' }}
      borderRadius={{ md: 'l3' }}
      borderColor={isOnAir ? 'brand.border' : 'border'}
    >
      <Flex
        align="center"
        gap="2"
        wrap="wrap"
        minH="14"
        py="2"
        px="4"
        bg={isOnAir ? 'brand.subtle' : 'bg.subtle'}
      >
        {isOnAir && <Circle size="2.5" bg="red.500" />}
        <Heading as="h3" id={titleId} size={{ base: 'sm', sm: 'md' }}>
          {title}
        </Heading>
        <Badge colorPalette="gray" variant="outline" me="auto">
          {formatCount(rows.length)}
        </Badge>
        {action}
      </Flex>
      {rows.length > 0 ? <ul>{shown}</ul> : empty}
      {showMore}
    </Box>
  );
}
