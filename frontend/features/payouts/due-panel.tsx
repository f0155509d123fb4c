import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Due, PayoutsSummary } from '#shared/contracts/payouts';
import { ClearStarsDialog } from '../../flows/paying-guests/clear-stars-dialog';
import { Pager } from '../../ui/pager';
import { Panel } from '../../ui/panel';
import { SearchBox } from '../../ui/search-box';
import { Empty } from '../../ui/states';
import { AccountDialog } from './account-dialog';
import { DueTable, type DueTask } from './due-table';
import { GuestStatementsDialog } from './guest-statements-dialog';
import { LinkDialog } from './link-dialog';
import { ShareDialog } from './share-dialog';

export const firstView = { page: 1, limit: 25, search: '' };
type View = typeof firstView;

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
  if (task === 'account') return <AccountDialog {...props} />;
  if (task === 'statements') return <GuestStatementsDialog {...props} />;
  return <ClearStarsDialog guest={props.due.guest} paid={task === 'pay'} onClose={props.onClose} />;
}

interface DuePanelProps {
  due: Due[];
  total: number;
  summary: PayoutsSummary;
  view: View;
  mayPay: boolean;
  onView: (view: View) => void;
}

export function DuePanel({ due, total, summary, view, mayPay, onView }: DuePanelProps): ReactNode {
  const [open, setOpen] = useState<{ task: DueTask; row: Due }>();
  const hasNoGuests = total === 0 && !view.search && summary.listsEveryGuest;

  return (
    <Panel
      title="Guests"
      description={
        !summary.listsEveryGuest && 'Those who are unsettled or on air. Search to find any other.'
      }
      actions={
        !hasNoGuests && (
          <SearchBox
            placeholder="Search guests..."
            value={view.search}
            onChange={(search) => onView({ ...view, search, page: 1 })}
          />
        )
      }
    >
      <DueTable
        rows={due}
        mayPay={mayPay}
        connect={summary.connect}
        onOpen={(task, row) => setOpen({ task, row })}
        empty={
          <Empty
            icon={<Users />}
            title="No guests found"
            description={
              hasNoGuests && 'Add guests on the Admin Dashboard. What they earn shows here.'
            }
          />
        }
      />
      {(total > firstView.limit || view.page > 1) && (
        <Pager
          page={view.page}
          limit={view.limit}
          sizes={[25, 50, 100]}
          total={total}
          onChange={(paging) => onView({ ...view, ...paging })}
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
