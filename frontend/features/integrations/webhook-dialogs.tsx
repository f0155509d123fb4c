import { Fieldset, SimpleGrid, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { Webhook } from '#shared/contracts/webhooks';
import { webhookTypeLabels, webhookTypes, type WebhookType } from '#shared/webhook-types';
import { useAction } from '../../api/use-action';
import { WEBHOOKS } from '../../flows/webhooks/use-webhooks';
import { ConfirmDialog, FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/forms/fields';
import { CheckboxField } from '../../ui/forms/toggles';
import { toast } from '../../ui/toast';

interface ChoiceProps {
  events: WebhookType[];
  onChange: (events: WebhookType[]) => void;
}

function EventChoice({ events, onChange }: ChoiceProps): ReactNode {
  return (
    <Fieldset.Root>
      <Fieldset.Legend>Send when</Fieldset.Legend>
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="2" mt="2">
        {webhookTypes.map((type) => (
          <CheckboxField
            key={type}
            label={webhookTypeLabels[type]}
            checked={events.includes(type)}
            onChange={(checked) =>
              onChange(checked ? [...events, type] : events.filter((each) => each !== type))
            }
          />
        ))}
      </SimpleGrid>
    </Fieldset.Root>
  );
}

export function AddWebhookDialog(props: {
  onSecret: (secret: string) => void;
  onClose: () => void;
}): ReactNode {
  const [url, setUrl] = useState('');
  const [events, setEvents] = useState(webhookTypes);
  const { run, isPending, error } = useAction('POST /api/admin/webhooks', {
    refreshes: [WEBHOOKS],
    onSuccess({ webhook, secret }) {
      props.onClose();
      // Discord checks no signature.
      if (webhook.format === 'discord') toast.success('Discord is connected. Send it a test.');
      else props.onSecret(secret);
    },
  });
  return (
    <FormDialog
      title="Add a webhook"
      submitLabel="Add"
      isPending={isPending}
      error={error}
      failure="Failed to add the webhook"
      onSubmit={() => void run({ body: { url, events } })}
      onClose={props.onClose}
    >
      <TextField
        label="Address"
        required
        inputMode="url"
        placeholder="https://"
        hint="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL."
        value={url}
        onChange={setUrl}
      />
      <EventChoice events={events} onChange={setEvents} />
    </FormDialog>
  );
}

export interface WebhookDialogProps {
  webhook: Webhook;
  onClose: () => void;
}

export function EventsDialog({ webhook, onClose }: WebhookDialogProps): ReactNode {
  const [events, setEvents] = useState(
    webhookTypes.filter((type) => webhook.events.includes(type)),
  );
  const { run, isPending, error } = useAction('PATCH /api/admin/webhooks/{id}', {
    refreshes: [WEBHOOKS],
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Choose events"
      submitLabel="Save"
      isPending={isPending}
      error={error}
      failure="Failed to change the webhook"
      onSubmit={() => void run({ params: { id: webhook.id }, body: { events } })}
      onClose={onClose}
    >
      <EventChoice events={events} onChange={setEvents} />
    </FormDialog>
  );
}

export function DeleteWebhookDialog({ webhook, onClose }: WebhookDialogProps): ReactNode {
  const { run, isPending, error } = useAction('DELETE /api/admin/webhooks/{id}', {
    refreshes: [WEBHOOKS],
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      danger
      title="Delete this webhook?"
      submitLabel="Delete"
      isPending={isPending}
      error={error}
      failure="Failed to delete the webhook"
      onSubmit={() => void run({ params: { id: webhook.id } })}
      onClose={onClose}
    >
      <Text overflowWrap="anywhere">
        Nothing more goes to {webhook.url}, not even what is waiting.
      </Text>
    </ConfirmDialog>
  );
}
