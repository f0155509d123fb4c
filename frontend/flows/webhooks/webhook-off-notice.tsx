import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/notice';
import { useWebhooks } from './use-webhooks';

/** Tells admins of each webhook that Ovation has turned off, until they mend or delete it. */
export function WebhookOffNotice({ mb }: { mb?: string }): ReactNode {
  const stopped = useWebhooks().data?.webhooks.filter(({ offReason }) => offReason) ?? [];
  return stopped.map(({ id, url, offReason }) => (
    <Notice
      key={id}
      mb={mb}
      status="warning"
      title={`The webhook to ${new URL(url).host} was turned off`}
      action={
        <Button asChild size="sm" variant="outline">
          <Link to="/admin/integrations">Open Integrations</Link>
        </Button>
      }
    >
      {offReason}
    </Notice>
  ));
}
