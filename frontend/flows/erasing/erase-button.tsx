import { Button, type ButtonProps } from '@chakra-ui/react';
import { UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EraseDialog, type Erasable } from './erase-dialog';

export function EraseButton({
  person,
  onStarted,
  children,
  ...button
}: ButtonProps & { person: Erasable; onStarted?: () => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        size="sm"
        variant="outline"
        colorPalette="red"
        aria-label={children ? undefined : `Erase ${person.name}`}
        onClick={() => setOpen(true)}
        {...button}
      >
        <UserX /> {children ?? 'Erase'}
      </Button>
      {isOpen && (
        <EraseDialog person={person} onStarted={onStarted} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
