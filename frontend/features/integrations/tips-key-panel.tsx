import { Button, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { usePublicShow } from '../../api/use-public-show';
import { ConfirmDialog } from '../../ui/dialog';
import { CopyField } from '../../ui/forms/copy-field';
import { Panel } from '../../ui/panel';
import { toast } from '../../ui/toast';

function Recipe({ tipsKey }: { tipsKey: string }): ReactNode {
  const guests = usePublicShow({ live: false }).data?.guests ?? [];
  const example = {
    guestId: guests[0]?.id ?? '…',
    stars: 500,
    source: 'Super Chat',
    name: 'Zoë',
    message: 'Bravo!',
    externalId: '…',
  };
  return (
    <Stack gap="4">
      <CopyField label="POST to" value={`${location.origin}/api/outside-tips?key=${tipsKey}`} />
      <CopyField
        label="With a JSON body such as"
        value={JSON.stringify(example)}
        hint="externalId is the platform’s id for the payment. With it, a repeat adds nothing."
      />
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="4" hidden={guests.length === 0}>
        {guests.map(({ id, name }) => (
          <CopyField key={id} label={`guestId of ${name}`} value={id} />
        ))}
      </SimpleGrid>
    </Stack>
  );
}

export function TipsKeyPanel({ tipsKey }: { tipsKey: string | null }): ReactNode {
  const [question, ask] = useState<'Replace' | 'Revoke'>();
  const { run, isPending } = useAction('PUT /api/admin/outside-tips/key', {
    refreshes: ['GET /api/admin/outside-tips'],
    onSuccess: () => ask(undefined),
    onError: (error) => toast.error(error, 'Failed to change the key'),
  });
  const setKey = (enabled: boolean): void => void run({ body: { enabled } });
  const button = (verb: 'Replace' | 'Revoke'): ReactNode => (
    <Button key={verb} size="sm" variant="outline" colorPalette="red" onClick={() => ask(verb)}>
      {verb}
    </Button>
  );

  return (
    <Panel
      title="Key for bots"
      description="Lets Streamer.bot or a script add outside tips by itself. Whoever holds it can add to what your guests are owed, so keep it off the stream."
      actions={tipsKey && [button('Replace'), button('Revoke')]}
    >
      {tipsKey ? (
        <Recipe tipsKey={tipsKey} />
      ) : (
        <Button variant="outline" onClick={() => setKey(true)}>
          Make a key
        </Button>
      )}
      {question && (
        <ConfirmDialog
          danger
          title={`${question} the key?`}
          submitLabel={question}
          isPending={isPending}
          onSubmit={() => setKey(question === 'Replace')}
          onClose={() => ask(undefined)}
        >
          <Text>A bot that uses the present key can add no more tips.</Text>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
