import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Job } from '#shared/contracts/jobs';
import { formatStars } from '#shared/money';
import { followJob } from '../../api/follow-job';
import { queryClient } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

const kinds = {
  viewer: {
    call: 'POST /api/admin/users/{id}/erase',
    goes: 'Their name, email address, picture and messages go, also from tips that they paid by card while signed in. Their account at Clerk stays until you or they delete it.',
  },
  tipper: {
    call: 'POST /api/admin/orders/{id}/erase',
    goes: 'The name and message go from this tip, and from every other that came from the same browser under the same name. Stripe keeps its own record.',
  },
  'outside-tipper': {
    call: 'POST /api/admin/outside-tips/{id}/erase',
    goes: 'The name and message go from every outside tip of this sender.',
  },
  guest: {
    call: 'POST /api/admin/guests/{id}/erase',
    goes: 'The guest is deleted, and their name, email address, bio, pictures and links go. Their statements then name nobody, so export any that your accountant needs first.',
  },
} as const;

export interface Erasable {
  kind: keyof typeof kinds;
  id: string;
  name: string;
  /** A viewer's balance. */
  stars?: number;
}

/** Any list that this page holds may have the words in it, so all are read again at the end. */
async function seeThrough(job: Job): Promise<void> {
  await followJob(job, () => {});
  await queryClient.invalidateQueries();
  toast.success('The erasure is complete');
}

export function EraseDialog({
  person,
  onStarted,
  onClose,
}: {
  person: Erasable;
  onStarted?: () => void;
  onClose: () => void;
}): ReactNode {
  const { kind, id, name, stars = 0 } = person;
  const { run, isPending, error } = useAction(kinds[kind].call, {
    refreshes: ['GET /api/admin/erasures', 'GET /api/admin/users', 'GET /api/guests'],
    onSuccess({ job }) {
      toast.success('Erasing. It carries on if you leave this page.');
      // The Privacy page lists it for as long as it runs.
      seeThrough(job).catch(() => {});
      onClose();
      onStarted?.();
    },
  });
  return (
    <ConfirmDialog
      danger
      size="md"
      title={
        <>
          Erase <bdi>{name}</bdi>?
        </>
      }
      submitLabel="Erase for good"
      failure="Failed to start the erasure"
      isPending={isPending}
      error={error}
      onSubmit={() => void run({ params: { id } })}
      onClose={onClose}
    >
      <Text>{kinds[kind].goes}</Text>
      <Text color="fg.muted">
        Every amount and total stays. Exports of the past day are deleted. This cannot be undone.
      </Text>
      {stars > 0 && (
        <Notice status="warning" title={`They have ${formatStars(stars)} unspent`}>
          Erasing refunds nothing. If you owe them a refund, make it first, while you can still find
          their payments.
        </Notice>
      )}
      {stars < 0 && (
        <Notice status="warning">
          Their wallet owes {formatStars(-stars)}. The debt stays, without their name.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
