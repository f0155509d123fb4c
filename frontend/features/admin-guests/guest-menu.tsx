import { Box } from '@chakra-ui/react';
import { Banknote, Eraser, History, Link, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { formatCounted } from '#shared/money';
import { shortLinkPath } from '#shared/short-link';
import { hasStarsToClear } from '../../flows/paying-guests/owed-now';
import { RowMenu, type RowAction } from '../../ui/row-menu';
import { toast } from '../../ui/toast';

export type GuestTask = 'edit' | 'history' | 'pay' | 'write-off' | 'delete';

interface GuestMenuProps {
  guest: Guest;
  onChoose: (task: GuestTask) => void;
}

async function copyTipLink(guest: Guest): Promise<void> {
  const link = location.origin + shortLinkPath(guest);
  try {
    await navigator.clipboard.writeText(link);
    toast.success(`Copied ${link}`);
  } catch {
    prompt('The browser refused to copy. Here is the link:', link);
  }
}

export function GuestMenu({ guest, onChoose }: GuestMenuProps): ReactNode {
  const stars = Math.max(0, guest.accumulatedStars);
  const isOwed = hasStarsToClear(guest);
  const action = (task: GuestTask, icon: ReactNode, label: ReactNode): RowAction => ({
    icon,
    label,
    onSelect: () => onChoose(task),
  });
  const clearing = (manner: string): ReactNode => (
    <div>
      Clear {isOwed && stars === 0 ? 'the Balance' : formatCounted(stars, 'Star')} ({manner})
      {!isOwed && <Box textStyle="xs">No stars to clear</Box>}
    </div>
  );
  const actions = [
    action('edit', <Pencil />, 'Edit Guest'),
    { icon: <Link />, label: 'Copy Tip Link', onSelect: () => void copyTipLink(guest) },
    action('history', <History />, 'Profile and History'),
    { ...action('pay', <Banknote />, clearing('Mark as Paid')), disabled: !isOwed },
    { ...action('write-off', <Eraser />, clearing('No payment')), disabled: !isOwed },
    { ...action('delete', <Trash2 />, 'Delete Guest'), danger: true },
  ];
  return <RowMenu name={guest.name} actions={actions} />;
}
