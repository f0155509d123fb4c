import { Button, SimpleGrid, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { updateCached, useApi } from '../../api/queries';
import { useAction } from '../../api/use-action';
import { CopyField } from '../../ui/forms/copy-field';
import { ConfirmDialog } from '../../ui/dialog';
import { Panel } from '../../ui/panel';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';

const KEY = 'GET /api/admin/control-key';
const BUTTONS = [
  ['toggle-pause', 'Pause or resume'],
  ['skip', 'Skip'],
  ['toggle-mute', 'Mute or unmute'],
  ['test', 'Test alert'],
  ['contests/round/start', 'Start the next round'],
  ['contests/round/extend', 'Add 30 s to the round'],
  ['contests/round/end', 'End the round now'],
  ['contests/round/dismiss', 'Take the round’s result off'],
  ['contests/poll/start', 'Start the next poll'],
  ['contests/poll/end', 'Close the poll'],
] as const;

export function ControlKeyPanel({ donateUrl }: { donateUrl: string }): ReactNode {
  const query = useApi(KEY);
  const [question, setQuestion] = useState<'Replace' | 'Revoke'>();

  function take(key: string | null): void {
    updateCached(KEY, () => ({ key }));
    setQuestion(undefined);
  }
  const onError = (error: unknown): void => toast.error(error, 'Failed to change the control key');
  const make = useAction('POST /api/admin/control-key', {
    onSuccess: ({ key }) => take(key),
    onError,
  });
  const revoke = useAction('DELETE /api/admin/control-key', {
    onSuccess: () => take(null),
    onError,
  });

  const actions = (['Replace', 'Revoke'] as const).map((verb) => (
    <Button
      key={verb}
      size="sm"
      variant="outline"
      colorPalette="red"
      onClick={() => setQuestion(verb)}
    >
      {verb}
    </Button>
  ));

  return (
    <Panel
      title="Control key"
      description="For a Stream Deck or Companion: have each button send a POST request to its address. The key can do nothing else."
      actions={query.data?.key && actions}
    >
      <Loaded query={query} failure="Failed to load the control key">
        {({ key }) =>
          key ? (
            <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
              {BUTTONS.map(([action, label]) => (
                <CopyField
                  key={action}
                  label={label}
                  value={new URL(`/api/control/${action}?key=${key}`, donateUrl).href}
                />
              ))}
            </SimpleGrid>
          ) : (
            <Button variant="outline" onClick={() => void make.run()}>
              Make a control key
            </Button>
          )
        }
      </Loaded>
      {question && (
        <ConfirmDialog
          danger
          title={`${question} the control key?`}
          submitLabel={question}
          isPending={make.isPending || revoke.isPending}
          onSubmit={() => void (question === 'Replace' ? make : revoke).run()}
          onClose={() => setQuestion(undefined)}
        >
          <Text>Every button that uses the present key stops working.</Text>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
