import { Badge, Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { useMe } from '../../api/use-me';
import { Avatar } from '../../ui/avatar';

export function UserIdentity({ user, children }: { user: User; children?: ReactNode }): ReactNode {
  const isMe = useMe()?.id === user.id;
  return (
    <Flex align="center" gap="3">
      <Avatar name={user.username} src={user.imageUrl} hideBelow="sm" />
      <Box overflow="hidden" wordBreak="break-word">
        <Text fontWeight="semibold">
          <bdi>{user.fullName ?? user.username}</bdi> {isMe && <Badge variant="outline">You</Badge>}
        </Text>
        <Text color="fg.muted" textStyle="xs">
          {user.primaryEmailAddress ?? 'No email address'}
        </Text>
        {children}
      </Box>
    </Flex>
  );
}
