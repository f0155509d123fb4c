import { Button, List } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { FormDialog } from '../../ui/dialog';
import { nameProblem } from '../../ui/forms/field-problems';
import { TextField } from '../../ui/forms/fields';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

function LeaveDemoDialog(props: { isNamed: boolean; onClose: () => void }): ReactNode {
  const { isNamed, onClose } = props;
  const [name, setName] = useState('');
  const [isSubmitted, setSubmitted] = useState(false);
  const leave = useAction('POST /api/admin/set-up/leave-demo', {
    refreshes: [
      'GET /api/admin/set-up',
      'GET /api/guests',
      'GET /api/admin/shows',
      'GET /api/organizations/current',
    ],
    onSuccess({ organization }) {
      updateCached('GET /api/public/show', (show) => ({ ...show, organization }));
      toast.success('The demo is gone. Add your guests next.');
      onClose();
    },
  });
  const problem = isNamed ? undefined : nameProblem('Organization name', name);

  function submit(): void {
    setSubmitted(true);
    if (!problem) void leave.run({ body: isNamed ? {} : { name } });
  }

  return (
    <FormDialog
      title="Start your own show"
      submitLabel="Remove the demo"
      failure="Failed to remove the demo"
      isPending={leave.isPending}
      error={leave.error}
      onSubmit={submit}
      onClose={onClose}
    >
      {!isNamed && (
        <TextField
          required
          label="Your show’s name"
          value={name}
          onChange={setName}
          error={isSubmitted && problem}
        />
      )}
      <List.Root ps="5" gap="1" color="fg.muted">
        <List.Item>Guests marked “(demo)” are deleted, and their stars cleared unpaid.</List.Item>
        <List.Item>The demo show ends, unless a guest of your own is on air.</List.Item>
        <List.Item>Your guests, settings, wallets and the ledger stay.</List.Item>
      </List.Root>
    </FormDialog>
  );
}

/** The checklist's first step, for as long as the data is a demo. */
export function DemoNotice({ isNamed }: { isNamed: boolean }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const button = (
    <Button size="sm" colorPalette="brand" onClick={() => setAsking(true)}>
      Start your own show
    </Button>
  );
  return (
    <>
      <Notice status="info" mb="4" alignItems="center" title="This is a demo" action={button}>
        Try anything with its made-up guests, then replace them with your own.
      </Notice>
      {isAsking && <LeaveDemoDialog isNamed={isNamed} onClose={() => setAsking(false)} />}
    </>
  );
}
