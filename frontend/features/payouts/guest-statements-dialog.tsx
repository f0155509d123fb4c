import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { useParts } from '../../api/use-parts';
import { usePublicShow } from '../../api/use-public-show';
import { Dialog } from '../../ui/dialog';
import { StatementTable } from '../../flows/paying-guests/statement-table';
import { LoadMore } from '../../ui/load-more';
import { Loaded } from '../../ui/states';

export function GuestStatementsDialog({
  due,
  onClose,
}: {
  due: Due;
  onClose: () => void;
}): ReactNode {
  const { id, name } = due.guest;
  const organization = usePublicShow({ live: false }).data?.organization;
  const query = useParts('GET /api/admin/guests/{id}/statements', { paged: 'true' }, { id });
  return (
    <Dialog title={`Statements for ${name}`} size="lg" onClose={onClose}>
      <Box>
        <Loaded query={query} failure="Failed to load the statements">
          {({ pages }) => (
            <>
              <StatementTable
                unpaged
                statements={pages.flatMap(({ statements }) => statements)}
                organization={organization}
              />
              <LoadMore parts={query}>Load older statements</LoadMore>
            </>
          )}
        </Loaded>
      </Box>
    </Dialog>
  );
}
