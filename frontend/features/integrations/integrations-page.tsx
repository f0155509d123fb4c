import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { PageHeader } from '../../ui/page-header';
import { ChatPanel } from './chat-panel';
import { OutsideTipsPanel } from './outside-tips-panel';
import { WebhooksPanel } from './webhooks-panel';

export default function IntegrationsPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Integrations"
        subtitle="Join the show to your stream’s chat, to Discord and to your own tools."
      />
      <Stack gap="5">
        <WebhooksPanel />
        <ChatPanel />
        <OutsideTipsPanel />
      </Stack>
    </>
  );
}
