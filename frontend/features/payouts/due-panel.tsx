import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { searchFor } from '#shared/text';
import { ClearStarsDialog } from '../../flows/paying-guests/clear-stars-dialog';
import { Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Empty } from '../../ui/states';
import { DueTable, type DueTask } from './due-table';
import { GuestStatementsDialog } from './guest-statements-dialog';
import { LinkDialog } from './link-dialog';
import { ShareDialog } from './share-dialog';

const PAGE_SIZE = 25;

// By name and not by amount, so that rows stay under the pointer while gifts come in.
const unsettledFirst = (a: Due, b: Due): number =>
  Number(b.stars !== 0) - Number(a.stars !== 0) || a.guest.name.localeCompare(b.guest.name);

function TaskDialog({
  task,
  ...props
}: {
  task: DueTask;
  due: Due;
  onClose: () => void;
}): ReactNode {
  if (task === 'share') return <ShareDialog {...props} />;
  if (task === 'link') return <LinkDialog {...props} />;
  if (task === 'statements') return <GuestStatementsDialog {...props} />;
  return <ClearStarsDialog guest={props.due.guest} paid={task === 'pay'} onClose={props.onClose} />;
}

export function DuePanel({ due }: { due: Due[] }): ReactNode {
  const [search, setSearch] = useState('');
  const [{ page, limit }, setPaging] = useState({ page: 1, limit: PAGE_SIZE });
  const [open, setOpen] = useState<{ task: DueTask; row: Due }>();

  const matches = searchFor(search);
  const found = due.filter(({ guest }) => matches(guest.name, guest.email)).sort(unsettledFirst);

  function narrow(typed: string): void {
    setSearch(typed);
    setPaging({ page: 1, limit });
  }

  return (
    <Panel
      title="Guests"
      actions={
        due.length > 0 && (
          <SearchBox placeholder="Search guests..." value={search} onChange={narrow} />
        )
      }
    >
      <DueTable
        rows={found.slice((page - 1) * limit, page * limit)}
        onOpen={(task, row) => setOpen({ task, row })}
        empty={
          <Empty
            icon={<Users />}
            title="No guests found"
            description={
              due.length === 0 && 'Add guests on the admin dashboard. What they earn shows here.'
            }
          />
        }
      />
      {found.length > PAGE_SIZE && (
        <Pager
          {...{ page, limit }}
          sizes={[25, 50, 100]}
          total={found.length}
          onChange={setPaging}
        />
      )}
      {open && (
        <TaskDialog
          task={open.task}
          due={due.find(({ guest }) => guest.id === open.row.guest.id) ?? open.row}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Panel>
  );
}
