import { Button, Spinner, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Unlike Chakra's `loading`, it keeps its name and the keyboard's focus while the call is out. */
export function SubmitButton({
  isPending,
  children,
  ...button
}: ButtonProps & { isPending?: boolean }): ReactNode {
  return (
    <Button
      type="submit"
      h="auto"
      minH="10"
      py="2"
      maxW="full"
      whiteSpace="normal"
      aria-busy={isPending}
      onClick={(event) => {
        // The second half of a double click may land after the first has already succeeded.
        if (isPending || event.detail > 1) event.preventDefault();
      }}
      {...button}
    >
      {isPending && <Spinner size="xs" />}
      {children}
    </Button>
  );
}
