import { Heading, Stack, Text } from '@chakra-ui/react';
import { Link2Off } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useParts } from '../../api/use-parts';
import { AppearanceTable } from '../../flows/appearances/appearance-table';
import { LoadMore } from '../../ui/load-more';
import { Panel } from '../../ui/panel';
import { StatementTable } from '../../flows/paying-guests/statement-table';
import { Empty, Loaded } from '../../ui/states';
import { Tabs } from '../../ui/tabs';
import { EarningsSummary } from './earnings-summary';
import { MessageList } from './message-list';

const REFUSED = [400, 401, 403, 404];

const tabs = [
  { value: 'messages', label: 'Messages' },
  { value: 'statements', label: 'Statements' },
  { value: 'shows', label: 'Shows' },
] as const;

function DeadLink({ title, description }: { title: string; description: string }): ReactNode {
  return (
    <Panel>
      <Heading as="h1" srOnly>
        Your earnings
      </Heading>
      <Empty icon={<Link2Off />} title={title} description={description} />
    </Panel>
  );
}

function GuestEarnings({ guestKey }: { guestKey: string }): ReactNode {
  const parts = useParts('GET /api/guest/earnings', { key: guestKey });
  const [tab, setTab] = useState<(typeof tabs)[number]['value']>('messages');

  if (parts.error && REFUSED.includes(parts.error.status)) {
    return (
      <DeadLink
        title="This link no longer works"
        description="It was replaced or revoked, or part of it is missing. Your earnings are not affected: ask the show's producer for a new link."
      />
    );
  }
  return (
    <Loaded query={parts} failure="Failed to load your earnings">
      {({ pages, pages: [earnings] }) =>
        earnings && (
          <>
            <EarningsSummary earnings={earnings} />
            <Panel>
              <Tabs label="Details" tabs={tabs} value={tab} onChange={setTab}>
                {tab === 'messages' && (
                  <>
                    <MessageList messages={pages.flatMap(({ messages }) => messages)} />
                    <LoadMore parts={parts}>Load older messages</LoadMore>
                  </>
                )}
                {tab === 'statements' && (
                  <StatementTable
                    statements={earnings.statements}
                    organization={earnings.organization}
                  />
                )}
                {tab === 'shows' && <AppearanceTable appearances={earnings.appearances} />}
              </Tabs>
            </Panel>
            <Text color="fg.muted" textStyle="xs" textAlign="center">
              Anyone with this link can see this page, so keep it private. The show pays you
              directly, and a refund or chargeback can lower what is owed.
            </Text>
          </>
        )
      }
    </Loaded>
  );
}

export default function EarningsPage(): ReactNode {
  // After the #, the key stays out of Referer headers and of the link previews that chat apps fetch.
  const key = new URLSearchParams(useLocation().hash.slice(1)).get('key')?.trim();
  return (
    <Stack maxW="2xl" mx="auto" gap="4">
      {key ? (
        <GuestEarnings guestKey={key} />
      ) : (
        <DeadLink
          title="This link is incomplete"
          description="Open the whole link that the show's producer sent you, including the part after the #."
        />
      )}
    </Stack>
  );
}
