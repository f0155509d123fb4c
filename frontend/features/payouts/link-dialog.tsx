import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Due } from '#shared/contracts/payouts';
import type { Read } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { CopyField } from '../../ui/forms/copy-field';
import { Dialog } from '../../ui/dialog';
import { FormError, Notice } from '../../ui/notice';
import { SubmitButton } from '../../ui/submit-button';
import { toast } from '../../ui/toast';

const refreshes: Read[] = ['GET /api/admin/payouts'];

export function LinkDialog({ due, onClose }: { due: Due; onClose: () => void }): ReactNode {
  const { id, name } = due.guest;
  const [url, setUrl] = useState<string>();
  const create = useAction('POST /api/admin/guests/{id}/link', {
    refreshes,
    onSuccess: (reply) => setUrl(reply.url),
  });
  const revoke = useAction('DELETE /api/admin/guests/{id}/link', {
    refreshes,
    onSuccess() {
      toast.success(`${name}'s link no longer works`);
      onClose();
    },
  });

  const makeLabel = due.hasLink ? 'Replace link' : 'Create link';
  // Cancel comes first and so has the focus. The last button stays in place and so keeps it.
  const footer = (
    <>
      {!url && (
        <Button variant="ghost" colorPalette="gray" onClick={onClose}>
          Cancel
        </Button>
      )}
      {!url && due.hasLink && (
        <SubmitButton
          type="button"
          variant="outline"
          colorPalette="red"
          isPending={revoke.isPending}
          onClick={() => void revoke.run({ params: { id } })}
        >
          Revoke link
        </SubmitButton>
      )}
      <SubmitButton isPending={create.isPending}>{url ? 'Done' : makeLabel}</SubmitButton>
    </>
  );

  return (
    <Dialog
      staysOpen={create.isPending || revoke.isPending}
      title={`Private link for ${name}`}
      footer={footer}
      onSubmit={url ? onClose : () => void create.run({ params: { id } })}
      onClose={onClose}
    >
      <Text>
        Whoever has the link sees this guest's earnings, statements and messages, without signing
        in. If you pay through Stripe, they can also set up an account, which you confirm before it
        is paid.
      </Text>
      {url && (
        <CopyField
          label="Link"
          value={url}
          hint="Copy it now and send it to the guest: it is shown only once."
        />
      )}
      {!url && due.hasLink && (
        <Notice status="info" title="This guest has a link">
          It cannot be shown again. Replacing or revoking it stops the old one at once.
        </Notice>
      )}
      <FormError
        error={!url && (create.error ?? revoke.error)}
        fallback="Failed to change the link"
      />
    </Dialog>
  );
}
