import { Flex, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

export function Footer(): ReactNode {
  return (
    <Flex
      as="footer"
      justify="center"
      columnGap="6"
      wrap="wrap"
      p="5"
      borderTopWidth="1px"
      textStyle="sm"
      color="fg.muted"
      _print={{ display: 'none' }}
    >
      <Link asChild color="inherit" minH="6">
        <RouterLink to="/policies">Policies and contact</RouterLink>
      </Link>
      <Text lineHeight="1.5rem">Powered by Ovation</Text>
    </Flex>
  );
}
