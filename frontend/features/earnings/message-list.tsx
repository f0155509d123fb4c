import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../ui/dates';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import type { Earnings } from './earnings';

export function MessageList({ messages }: Pick<Earnings, 'messages'>): ReactNode {
  if (messages.length === 0) {
    return (
      <Empty
        icon={<MessageCircle />}
        title="No messages yet"
        description="Messages that go on air with your stars are kept here."
      />
    );
  }
  return (
    <Stack as="ol" aria-label="Messages" gap="3">
      {messages.map(({ id, at, name, stars, message }) => (
        <Box
          as="li"
          key={id}
          bg="bg.subtle"
          borderWidth="1px"
          borderRadius="l2"
          p="3"
          overflow="hidden"
          wordBreak="break-word"
        >
          <Flex justify="space-between" align="start" gap="3">
            <Text as="bdi" fontWeight="semibold">
              {name}
            </Text>
            <StarCount stars={stars} />
          </Flex>
          <Text dir="auto" whiteSpace="pre-line" my="1">
            {message}
          </Text>
          <Text color="fg.muted" textStyle="xs">
            {formatDateTime(at)}
          </Text>
        </Box>
      ))}
    </Stack>
  );
}
