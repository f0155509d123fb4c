import { Badge, Flex, Span, chakra, type FlexProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StarCount } from '../../ui/star-count';

/** Isolated and clipped: neither its direction nor stacked accents reach the text around it. */
export const Name = chakra('bdi', {
  base: { fontWeight: 'bold', overflow: 'hidden', overflowWrap: 'anywhere', minW: '0' },
});

export const Message = chakra(
  'p',
  { base: { overflow: 'hidden', overflowWrap: 'anywhere' } },
  { defaultProps: { dir: 'auto' } },
);

interface GiftLineProps extends FlexProps {
  sender: ReactNode;
  stars: number;
  guestName?: string;
  typedName?: boolean;
}

/** Who gave how much to whom. */
export function GiftLine(props: GiftLineProps): ReactNode {
  const { sender, stars, guestName, typedName, children, ...flex } = props;
  return (
    <Flex align="center" columnGap="0.5em" wrap="wrap" minW="0" {...flex}>
      <Name>{sender}</Name>
      {typedName && (
        <Badge
          colorPalette="gray"
          variant="surface"
          title="The sender typed this name. Anyone can type any name."
        >
          Typed name
        </Badge>
      )}
      <StarCount stars={stars} />
      {guestName && (
        <>
          <Span>to</Span>
          <Name fontWeight="medium">{guestName}</Name>
        </>
      )}
      {children}
    </Flex>
  );
}
