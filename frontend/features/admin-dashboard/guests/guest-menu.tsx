import { Box, IconButton, Menu, Portal } from '@chakra-ui/react';
import { Banknote, EllipsisVertical, Eraser, History, Pencil, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests';
import { formatCount } from '#shared/money';

export type GuestTask = 'edit' | 'history' | 'pay' | 'write-off' | 'delete';

const clearings = [
  { task: 'pay', icon: <Banknote size={16} />, label: 'Mark as Paid' },
  { task: 'write-off', icon: <Eraser size={16} />, label: 'No payment' },
];

interface GuestMenuProps {
  guest: Guest;
  onChoose: (task: GuestTask) => void;
}

export function GuestMenu({ guest, onChoose }: GuestMenuProps): ReactNode {
  const trigger = useRef<HTMLButtonElement>(null);
  const stars = Math.max(0, guest.accumulatedStars);

  function choose({ value }: { value: string }): void {
    // The dialog gives the focus back to whatever had it, and the menu will be gone by then.
    trigger.current?.focus();
    onChoose(value as GuestTask);
  }

  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ placement: 'bottom-end' }} onSelect={choose}>
      <Menu.Trigger asChild ref={trigger}>
        <IconButton
          aria-label={`More actions for ${guest.name}`}
          variant="ghost"
          colorPalette="gray"
          size={{ base: 'xs', sm: 'sm' }}
        >
          <EllipsisVertical />
        </IconButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            <Menu.Item value="edit">
              <Pencil size={16} />
              Edit Guest
            </Menu.Item>
            <Menu.Item value="history">
              <History size={16} />
              Profile and History
            </Menu.Item>
            <Menu.Separator />
            {clearings.map(({ task, icon, label }) => (
              <Menu.Item key={task} value={task} disabled={stars === 0}>
                {icon}
                <div>
                  Clear {formatCount(stars)} Stars ({label})
                  {stars === 0 && <Box textStyle="xs">No stars to clear</Box>}
                </div>
              </Menu.Item>
            ))}
            <Menu.Separator />
            <Menu.Item value="delete" color="fg.error">
              <Trash2 size={16} />
              Delete Guest
            </Menu.Item>
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
