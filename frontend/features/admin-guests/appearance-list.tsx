import { Box, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { Appearance } from '#shared/contracts/guest-history';
import { AppearanceTable } from '../../flows/appearances/appearance-table';
import { useShowMore } from '../../ui/use-show-more';

function Occasion({ showId, notes }: Appearance): ReactNode {
  if (!showId) return <Text overflowWrap="anywhere">{notes || 'Recorded by hand'}</Text>;
  return (
    <Link asChild variant="underline">
      <RouterLink to={`/admin/reports/${showId}`}>Show report</RouterLink>
    </Link>
  );
}

export function AppearanceList({ history }: { history: Appearance[] }): ReactNode {
  const [shown, showMore] = useShowMore(history, 10);
  return (
    <Box mt="-3">
      <AppearanceTable
        appearances={shown}
        occasion={Occasion}
        empty={<Text color="fg.muted">None yet. Each show that they join is listed here.</Text>}
      />
      {showMore}
    </Box>
  );
}
