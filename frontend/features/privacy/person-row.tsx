import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { passFocusOn } from '../../ui/pass-focus';

export function PersonRow({
  name,
  details,
  children,
}: {
  name: string;
  details: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Flex
      as="li"
      ref={passFocusOn}
      align="center"
      gap="3"
      py="3"
      borderTopWidth="1px"
      _last={{ pb: '0' }}
    >
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <Text fontWeight="semibold">
          <bdi>{name}</bdi>
        </Text>
        <Text color="fg.muted" textStyle="sm" lineClamp="3">
          {details}
        </Text>
      </Box>
      {children}
    </Flex>
  );
}
