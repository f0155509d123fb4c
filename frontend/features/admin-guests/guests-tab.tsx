import { Button, Flex, Stack } from '@chakra-ui/react';
import { FileSpreadsheet, MessageSquareText, Plus, Store, UserCog } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Loaded } from '../../ui/states';
import { GuestDialog } from './guest-dialog';
import { GuestLists } from './guest-lists';
import { PricingPanel } from './pricing-panel';
import { useGuests } from './use-guests';

// It carries the CSV parser, which few visits need.
const ImportDialog = lazy(() => import('./list-import/import-dialog'));

const shortcuts = [
  { to: '/admin/store', label: 'Star Packages Admin', icon: <Store /> },
  { to: '/admin/monitor', label: 'Control room', icon: <MessageSquareText /> },
  { to: '/admin/users', label: 'User Management', icon: <UserCog /> },
];

const halfWidth = { flex: { base: '1', sm: 'none' }, px: { base: '2', sm: '4' } };

export function GuestsTab(): ReactNode {
  const guests = useGuests();
  const [search, setSearch] = useState('');
  const [dialog, setDialog] = useState<'new' | 'import'>();
  const close = (): void => setDialog(undefined);

  const links = shortcuts.map(({ to, label, icon }) => (
    <Button
      key={to}
      asChild
      variant="subtle"
      size={{ base: 'xs', sm: 'sm' }}
      _icon={{ hideBelow: 'sm' }}
    >
      <Link to={to}>
        {icon}
        {label}
      </Link>
    </Button>
  ));
  const retry = (
    <Button size="xs" variant="outline" onClick={() => void guests.refetch()}>
      Try again
    </Button>
  );

  return (
    <Stack gap="5">
      <Panel title="Guest Management" actions={links}>
        <Flex gap="2" wrap="wrap" mb="5">
          <SearchBox placeholder="Search guests..." value={search} onChange={setSearch} />
          <Button
            id="new-guest"
            {...halfWidth}
            ms={{ sm: 'auto' }}
            onClick={() => setDialog('new')}
          >
            <Plus />
            New Guest
          </Button>
          <Button variant="outline" {...halfWidth} onClick={() => setDialog('import')}>
            <FileSpreadsheet />
            Import List
          </Button>
        </Flex>
        {guests.isRefetchError && (
          <Notice status="error" mb="4" title="Failed to refresh guests" action={retry} />
        )}
        <Loaded query={guests} failure="Initialization failed">
          {(reply) => <GuestLists guests={reply.guests} search={search} />}
        </Loaded>
      </Panel>
      <PricingPanel />
      {dialog === 'new' && <GuestDialog onClose={close} />}
      <Suspense>{dialog === 'import' && <ImportDialog onClose={close} />}</Suspense>
    </Stack>
  );
}
