import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import { useApi } from '../../api/queries';
import { usePublicShow } from '../../api/use-public-show';
import { Dialog } from '../../ui/dialog';
import { StatementTable } from '../../flows/paying-guests/statement-table';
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
  const query = useApi('GET /api/admin/guests/{id}/statements', { params: { id } });
  return (
    <Dialog title={`Statements for ${name}`} size="lg" onClose={onClose}>
      <Box>
        <Loaded query={query} failure="Failed to load the statements">
          {({ statements }) => <StatementTable {...{ statements, organization }} />}
        </Loaded>
      </Box>
    </Dialog>
  );
}
