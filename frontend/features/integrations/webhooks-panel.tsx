import { Button, Stack, StackSeparator, Text } from '@chakra-ui/react';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { limits } from '#shared/limits';
import { useWebhooks } from '../../flows/webhooks/use-webhooks';
import { Dialog } from '../../ui/dialog';
import { CopyField } from '../../ui/forms/copy-field';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { AddWebhookDialog } from './webhook-dialogs';
import { WebhookRow } from './webhook-row';

function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Copy the signing secret"
      closesOutside={false}
      footer={<Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      <Text>
        With it, your receiver can check that a message came from this show. It is shown only now.
      </Text>
      <CopyField label="Signing secret" value={secret} />
    </Dialog>
  );
}

export function WebhooksPanel(): ReactNode {
  const query = useWebhooks();
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  const isFull = (query.data?.webhooks.length ?? 0) >= limits.webhooks;

  return (
    <Panel
      title="Webhooks"
      description={`Tell up to ${limits.webhooks} addresses of gifts, shows, rounds, polls and milestones as they happen.`}
      actions={
        <Button size="sm" disabled={isFull} onClick={() => setAdding(true)}>
          <Plus />
          Add webhook
        </Button>
      }
    >
      <Loaded query={query} failure="Failed to load the webhooks">
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <Empty
              icon={<WebhookIcon />}
              title="No webhooks yet"
              description="Paste a Discord channel’s webhook address for readable messages, or Zapier’s or your own script’s for signed JSON."
            />
          ) : (
            <Stack gap="4" pt="2" separator={<StackSeparator />}>
              {webhooks.map((webhook) => (
                <WebhookRow key={webhook.id} webhook={webhook} />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {isAdding && <AddWebhookDialog onSecret={setSecret} onClose={() => setAdding(false)} />}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </Panel>
  );
}
