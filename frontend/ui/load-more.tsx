import { Stack } from '@chakra-ui/react';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormError } from './notice';
import { SubmitButton } from './submit-button';

/** The button below a list read with `useParts`, for as long as there is more. */
export function LoadMore({
  parts,
  children,
}: {
  parts: UseInfiniteQueryResult;
  children: ReactNode;
}): ReactNode {
  if (!parts.hasNextPage) return null;
  return (
    <Stack align="center" gap="3" pt="4">
      <FormError error={parts.isFetchNextPageError && parts.error} />
      <SubmitButton
        type="button"
        variant="outline"
        isPending={parts.isFetchingNextPage}
        onClick={() => parts.isFetchingNextPage || void parts.fetchNextPage()}
      >
        {children}
      </SubmitButton>
    </Stack>
  );
}
