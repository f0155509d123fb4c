import { Box, Flex } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { roles, type Role } from '#shared/roles';
import { useApi } from '../../api/queries';
import { SelectField } from '../../ui/forms/fields';
import { PageHeader } from '../../ui/page-header';
import { firstPage, Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Loaded } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';
import { AdjustStarsDialog } from './adjust-stars-dialog';
import { HistoryDialog } from './history-dialog';
import { roleDescriptions } from './role-descriptions';
import { RoleDialog } from './role-dialog';
import { UserTable, type UserTask } from './user-table';

const dialogs = { role: RoleDialog, stars: AdjustStarsDialog, history: HistoryDialog };

const roleOptions: { value: Role | ''; label: string }[] = [
  { value: '', label: 'All roles' },
  ...roles.map((value) => ({
    value,
    label: `${roleDescriptions[value].label}${value === 'finance' ? '' : 's'}`,
  })),
];

export default function AdminUsersPage(): ReactNode {
  const [filter, setFilter] = useState<{ search: string; role: Role | '' }>({
    search: '',
    role: '',
  });
  const [paging, setPaging] = useState(firstPage);
  const [open, setOpen] = useState<{ task: UserTask; user: User }>();
  const search = useDebounced(filter.search);
  const query = useApi(
    'GET /api/admin/users',
    { query: { ...paging, search, role: filter.role || undefined } },
    { placeholderData: keepPreviousData },
  );

  function narrow(change: Partial<typeof filter>): void {
    setFilter({ ...filter, ...change });
    setPaging({ ...paging, page: 1 });
  }

  const TaskDialog = open && dialogs[open.task];
  return (
    <>
      <PageHeader
        title="User Management"
        subtitle="Everyone who has signed in. To add a moderator or admin, have them sign up, then change their role."
      />
      <Panel>
        <Flex gap="3" mb="4" direction={{ base: 'column', sm: 'row' }}>
          <SearchBox
            placeholder="Search by name or email..."
            value={filter.search}
            onChange={(typed) => narrow({ search: typed })}
          />
          <Box w={{ sm: '44' }}>
            <SelectField
              label="Show role"
              hideLabel
              options={roleOptions}
              value={filter.role}
              onChange={(role) => narrow({ role })}
            />
          </Box>
        </Flex>
        <Loaded query={query} failure="Failed to load the users">
          {({ users, pagination }) => (
            <>
              <UserTable users={users} onOpen={(task, user) => setOpen({ task, user })} />
              <Pager {...paging} total={pagination.total} onChange={setPaging} />
            </>
          )}
        </Loaded>
      </Panel>
      {TaskDialog && (
        <TaskDialog
          user={query.data?.users.find(({ id }) => id === open.user.id) ?? open.user}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
