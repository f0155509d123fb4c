import { Button, List, SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { FindPanel } from './find-panel';
import { RequestsPanel } from './requests-panel';

const stored = {
  Viewers: 'name, email address, picture, purchases, gifts and messages.',
  'Card tippers':
    'the name and message that they typed, and the amount. Only Stripe has their email address and card.',
  Guests: 'name, email address, picture, bio, earnings and statements.',
  'Beyond an erasure':
    'the table’s backups for 35 days, Stripe, Clerk, your webhooks’ receivers and recordings of the stream.',
};

export default function PrivacyPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Privacy"
        subtitle="Erase a person’s name and words. Amounts stay, so your books do not change."
        actions={
          <Button asChild variant="subtle" size="sm">
            <Link to="/admin/dashboard?tab=settings#policies">Edit the privacy notice</Link>
          </Button>
        }
      />
      <SimpleGrid columns={{ base: 1, lg: 2 }} gap="4" alignItems="start">
        <RequestsPanel />
        <Stack gap="4" minW="0">
          <FindPanel />
          <Panel title="What is stored">
            <List.Root variant="plain" gap="2" textStyle="sm">
              {Object.entries(stored).map(([who, what]) => (
                <List.Item key={who} display="block">
                  <strong>{who}:</strong> {what}
                </List.Item>
              ))}
            </List.Root>
          </Panel>
        </Stack>
      </SimpleGrid>
    </>
  );
}
