import { Badge, Box, Button, Flex } from '@chakra-ui/react';
import { ReceiptText, Shield, Star, UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import type { User } from '#shared/contracts/users';
import { DataTable, type Column } from '../../ui/data-table';
import { formatDate } from '../../ui/dates';
import { RowMenu } from '../../ui/row-menu';
import { StarCount } from '../../ui/star-count';
import { Empty } from '../../ui/states';
import { roleDescriptions } from './role-descriptions';
import { UserIdentity } from './user-identity';

const tasks = [
  { task: 'role', label: 'Change role', icon: <Shield /> },
  { task: 'stars', label: 'Adjust stars', icon: <Star /> },
  { task: 'history', label: 'History', icon: <ReceiptText /> },
] as const;

export type UserTask = (typeof tasks)[number]['task'];

function RoleBadge({ role }: Pick<User, 'role'>): ReactNode {
  const { label, colorPalette } = roleDescriptions[role];
  return <Badge colorPalette={colorPalette}>{label}</Badge>;
}

interface UserTableProps {
  users: User[];
  onOpen: (task: UserTask, user: User) => void;
}

export function UserTable({ users, onOpen }: UserTableProps): ReactNode {
  const columns: Column<User>[] = [
    {
      header: 'User',
      cell: (user) => (
        <UserIdentity user={user}>
          <Box hideFrom="md" mt="1">
            <RoleBadge role={user.role} />
          </Box>
        </UserIdentity>
      ),
    },
    { header: 'Role', hideBelow: 'md', cell: ({ role }) => <RoleBadge role={role} /> },
    { header: 'Joined', hideBelow: 'md', cell: ({ createdAt }) => formatDate(createdAt) },
    {
      header: 'Stars',
      align: 'end',
      cell: ({ stars }) => <StarCount stars={stars} color={stars < 0 ? 'fg.error' : 'fg'} />,
    },
    {
      header: 'Actions',
      hideHeader: true,
      width: '1%',
      cell: (user) => (
        <>
          <Flex hideBelow="lg" gap="1" ps="6">
            {tasks.map(({ task, label, icon }) => (
              <Button
                key={task}
                aria-label={`${label}: ${user.username}`}
                size="xs"
                variant="ghost"
                onClick={() => onOpen(task, user)}
              >
                {icon}
                {label}
              </Button>
            ))}
          </Flex>
          <Box hideFrom="lg">
            <RowMenu
              name={user.username}
              actions={tasks.map(({ task, ...action }) => ({
                ...action,
                onSelect: () => onOpen(task, user),
              }))}
            />
          </Box>
        </>
      ),
    },
  ];

  return (
    <DataTable
      label="Users"
      columns={columns}
      rows={users}
      rowKey={({ id }) => id}
      empty={
        <Empty
          icon={<UserSearch />}
          title="No users found"
          description="People appear here once they have signed in."
        />
      }
    />
  );
}
