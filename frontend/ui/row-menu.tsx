import { IconButton, Menu, Portal } from '@chakra-ui/react';
import { EllipsisVertical } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

export interface RowAction {
  label: ReactNode;
  icon: ReactNode;
  disabled?: boolean;
  danger?: boolean;
  onSelect: () => void;
}

/** A row's more-actions button. `name` tells it from the other rows' for screen readers. */
export function RowMenu({ name, actions }: { name: string; actions: RowAction[] }): ReactNode {
  const trigger = useRef<HTMLButtonElement>(null);

  function select({ value }: Menu.SelectionDetails): void {
    // A dialog hands the focus back to whatever had it, and the menu will be gone by then.
    trigger.current?.focus();
    actions[Number(value)]?.onSelect();
  }

  return (
    <Menu.Root lazyMount unmountOnExit positioning={{ placement: 'bottom-end' }} onSelect={select}>
      <Menu.Trigger asChild>
        <IconButton
          ref={trigger}
          aria-label={`More actions for ${name}`}
          variant="ghost"
          size="sm"
          colorPalette="gray"
        >
          <EllipsisVertical />
        </IconButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {actions.map(({ label, icon, disabled, danger }, index) => (
              <Menu.Item
                key={index}
                color={danger ? 'fg.error' : undefined}
                value={String(index)}
                disabled={disabled}
                _icon={{ boxSize: '4' }}
              >
                {icon}
                {label}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
