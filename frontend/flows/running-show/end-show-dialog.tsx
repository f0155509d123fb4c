import { Link as ChakraLink, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCounted } from '#shared/money';
import { useApi, type Read } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { CheckboxField } from '../../ui/forms/toggles';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

const POLL_MS = 2_000;

interface EndShowDialogProps {
  /** The show on screen when End Show was pressed. No other is ended. */
  showId: string | undefined;
  guestCount: number;
  refreshes: Read[];
  onClose: () => void;
}

export function EndShowDialog(props: EndShowDialogProps): ReactNode {
  const { guestCount, refreshes, onClose } = props;
  const [showId] = useState(props.showId);
  const looseEnds = useApi(
    'GET /api/shows/loose-ends',
    {},
    { refetchInterval: POLL_MS, gcTime: 0 },
  );
  const { pending = 0, queued = 0 } = looseEnds.data ?? {};
  const [rejects, setRejects] = useState(false);
  const [clears, setClears] = useState(false);
  const end = useAction('POST /api/shows/end', {
    refreshes,
    onSuccess() {
      toast.success('The show has ended');
      onClose();
    },
  });
  const body = { showId, rejectPending: rejects && pending > 0, clearQueue: clears && queued > 0 };

  return (
    <ConfirmDialog
      danger
      title="End Show"
      submitLabel="End Show"
      failure="Failed to end show. Please try again."
      isPending={end.isPending}
      error={end.error}
      onSubmit={() => void end.run({ body })}
      onClose={onClose}
    >
      <Text>
        {guestCount > 0
          ? `This will unhost ${guestCount === 1 ? '1 guest' : `all ${guestCount} guests`} and close the show. They keep their stars.`
          : 'Nobody is on air. This closes the show, so that the next guest starts a new one.'}
      </Text>
      {pending > 0 && (
        <Stack gap="2">
          <Notice status="warning" title={`${formatCounted(pending, 'message')} still pending`}>
            Decide in the{' '}
            <ChakraLink asChild color="inherit" textDecoration="underline">
              <Link to="/admin/monitor">control room</Link>
            </ChakraLink>
            , now or later. Once the next show starts, an approved one reaches only its guest.
          </Notice>
          <CheckboxField
            label="Reject what is pending"
            hint="Guests keep the stars."
            checked={rejects}
            onChange={setRejects}
          />
        </Stack>
      )}
      {queued > 0 && (
        <Stack gap="2">
          <Notice status="warning" title={`${formatCounted(queued, 'alert')} still queued`}>
            The overlay plays on after the show. What is left when the next one starts is dropped.
          </Notice>
          <CheckboxField label="Clear the queue now" checked={clears} onChange={setClears} />
        </Stack>
      )}
      {looseEnds.isError && !looseEnds.data && (
        <Notice status="warning">Could not check for pending messages and queued alerts.</Notice>
      )}
    </ConfirmDialog>
  );
}
