import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShows } from '../../api/use-shows';
import { EndShowDialog } from '../../flows/running-show/end-show-dialog';
import { guestReads } from './use-guests';

export function EndShowButton({ guestCount }: { guestCount: number }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const latest = useShows().data?.shows[0];
  const live = latest?.endedAt === null ? latest : undefined;
  // Removing every guest leaves the show open.
  const isRunning = guestCount > 0 || live !== undefined;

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
        <EndShowDialog
          showId={live?.id}
          guestCount={guestCount}
          refreshes={guestReads}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
