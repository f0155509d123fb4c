import { Box, Flex } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { useApi } from '../../api/queries';
import { Dialog } from '../../ui/dialog';
import { HistoryTable } from '../../flows/history/history-table';
import { firstPage, Pager } from '../../ui/pager';
import { StarCount } from '../../ui/star-count';
import { Loaded } from '../../ui/states';
import { UserIdentity } from './user-identity';

export function HistoryDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const [paging, setPaging] = useState(firstPage);
  const history = useApi(
    'GET /api/admin/users/{id}/transactions',
    { params: { id: user.id }, query: paging },
    { placeholderData: keepPreviousData },
  );
  return (
    <Dialog title="Star history" size="xl" onClose={onClose}>
      <Flex justify="space-between" align="center" gap="4">
        <UserIdentity user={user} />
        <StarCount stars={user.stars} fontSize="xl" />
      </Flex>
      <Loaded query={history} failure="Failed to load the history">
        {({ transactions, pagination }) => (
          <Box>
            <HistoryTable transactions={transactions} />
            <Pager {...paging} total={pagination.total} onChange={setPaging} />
          </Box>
        )}
      </Loaded>
    </Dialog>
  );
}
