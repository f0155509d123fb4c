import { Button, Spinner, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface JobButtonProps extends ButtonProps {
  isRunning: boolean;
  runningText: string;
}

/** Chakra's `loading` would disable the button, and so drop the keyboard's focus. */
export function JobButton({
  isRunning,
  runningText,
  children,
  ...button
}: JobButtonProps): ReactNode {
  return (
    <Button aria-disabled={isRunning} _print={{ display: 'none' }} {...button}>
      {isRunning ? (
        <>
          <Spinner size="xs" /> {runningText}
        </>
      ) : (
        children
      )}
    </Button>
  );
}
