import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface PageHeaderProps {
  title: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, subtitle, actions }: PageHeaderProps): ReactNode {
  return (
    <Flex align="end" justify="space-between" gap="4" wrap="wrap" mb="6">
      <Box minW="0">
        <Heading
          as="h1"
          size={{ base: '2xl', md: '3xl' }}
          fontWeight="extrabold"
          overflowWrap="anywhere"
        >
          {title}
        </Heading>
        {subtitle && (
          <Text color="fg.muted" mt="1" maxW="2xl">
            {subtitle}
          </Text>
        )}
      </Box>
      {actions && (
        <Flex gap="2" wrap="wrap" align="center">
          {actions}
        </Flex>
      )}
    </Flex>
  );
}
