import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { toast } from '../../ui/toast';
import { guestReads } from './use-guests';

function outcomeFor(guestCount: number): string {
  if (guestCount === 0) {
    return 'Nobody is on air. This closes the show, so that the next guest starts a new one.';
  }
  const guests = guestCount === 1 ? '1 guest' : `all ${guestCount} guests`;
  return `This will unhost ${guests} and close the show. They keep their stars.`;
}

export function EndShowButton({ guestCount }: { guestCount: number }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const latest = useApi('GET /api/admin/shows').data?.shows[0];
  // Removing every guest leaves the show open.
  const isRunning = guestCount > 0 || latest?.endedAt === null;
  const end = useAction('POST /api/shows/end', {
    refreshes: guestReads,
    onSuccess() {
      toast.success('The show has ended');
      setAsking(false);
    },
  });

  function close(): void {
    setAsking(false);
    end.clearError();
  }

  return (
    <>
      {latest && !isRunning && (
        <Button asChild variant="ghost" size={{ base: 'xs', sm: 'sm' }}>
          <Link to={`/admin/reports/${latest.id}`}>Last show’s report</Link>
        </Button>
      )}
      <Button
        size={{ base: 'xs', sm: 'sm' }}
        colorPalette="red"
        disabled={!isRunning}
        onClick={() => setAsking(true)}
      >
        End Show
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title="End Show"
          submitLabel="End Show"
          failure="Failed to end show. Please try again."
          isPending={end.isPending}
          error={end.error}
          onSubmit={() => void end.run()}
          onClose={close}
        >
          <Text>{outcomeFor(guestCount)}</Text>
        </ConfirmDialog>
      )}
    </>
  );
}
