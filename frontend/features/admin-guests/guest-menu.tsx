import { Box } from '@chakra-ui/react';
import { Banknote, Eraser, History, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { formatCounted } from '#shared/money';
import { RowMenu, type RowAction } from '../../ui/row-menu';

export type GuestTask = 'edit' | 'history' | 'pay' | 'write-off' | 'delete';

interface GuestMenuProps {
  guest: Guest;
  onChoose: (task: GuestTask) => void;
}

export function GuestMenu({ guest, onChoose }: GuestMenuProps): ReactNode {
  const stars = Math.max(0, guest.accumulatedStars);
  const action = (task: GuestTask, icon: ReactNode, label: ReactNode): RowAction => ({
    icon,
    label,
    onSelect: () => onChoose(task),
  });
  const clearing = (manner: string): ReactNode => (
    <div>
      Clear {formatCounted(stars, 'Star')} ({manner})
      {stars === 0 && <Box textStyle="xs">No stars to clear</Box>}
    </div>
  );
  const actions = [
    action('edit', <Pencil />, 'Edit Guest'),
    action('history', <History />, 'Profile and History'),
    { ...action('pay', <Banknote />, clearing('Mark as Paid')), disabled: stars === 0 },
    { ...action('write-off', <Eraser />, clearing('No payment')), disabled: stars === 0 },
    { ...action('delete', <Trash2 />, 'Delete Guest'), danger: true },
  ];
  return <RowMenu name={guest.name} actions={actions} />;
}
