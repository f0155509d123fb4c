import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { senderName } from '../../language/default-texts';
import { dateTimeText } from '../../language/figures';
import { t } from '../../language/words';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import type { Earnings } from './earnings';

export function MessageList({ messages }: Pick<Earnings, 'messages'>): ReactNode {
  if (messages.length === 0) {
    return (
      <Empty
        icon={<MessageCircle />}
        title={t('earnings.noMessages')}
        description={t('earnings.noMessagesNote')}
      />
    );
  }
  return (
    <Stack as="ol" aria-label={t('earnings.messages')} gap="3">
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
              {senderName(name)}
            </Text>
            <StarCount stars={stars} />
          </Flex>
          <Text dir="auto" whiteSpace="pre-line" my="1">
            {message}
          </Text>
          <Text color="fg.muted" textStyle="xs">
            {dateTimeText(at)}
          </Text>
        </Box>
      ))}
    </Stack>
  );
}
