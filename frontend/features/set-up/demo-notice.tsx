import { Button, List, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { updateCached } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { useShowLocale } from '../../base/show-locale';
import { FormDialog } from '../../ui/dialog';
import { nameProblem } from '../../ui/forms/field-problems';
import { TextField } from '../../ui/forms/fields';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import type { SetUp } from './steps';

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

/** Only the local host seeds a demo, so the way out is the local one. */
function CurrencyNote({ isLocked }: { isLocked: boolean }): ReactNode {
  const code = useShowLocale().currency.toUpperCase();
  return isLocked ? (
    <Text mt="1">
      <strong>The currency is now fixed at {code}</strong>, and removing the demo does not free it.
      For another, start Ovation with an empty data folder. Then choose it before you try a tip, or
      start with the <code>CURRENCY</code> setting.
    </Text>
  ) : (
    <Text mt="1">
      <strong>Check the currency before you try a tip.</strong> The first checkout or star fixes it
      at {code} for good, even after the demo is removed.
    </Text>
  );
}

/** The checklist's first step, for as long as the data is a demo. */
export function DemoNotice({ named, currencyLocked }: SetUp): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const button = (
    <Button size="sm" colorPalette="brand" onClick={() => setAsking(true)}>
      Start your own show
    </Button>
  );
  return (
    <>
      <Notice status="info" mb="4" alignItems="center" title="This is a demo" action={button}>
        <Text>Try anything with its made-up guests, then replace them with your own.</Text>
        <CurrencyNote isLocked={currencyLocked} />
      </Notice>
      {isAsking && <LeaveDemoDialog isNamed={named} onClose={() => setAsking(false)} />}
    </>
  );
}
