import { Heading, Stack, Text } from '@chakra-ui/react';
import { Link2Off } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { shortLinkPath } from '#shared/short-link';
import { useParts } from '../../api/use-parts';
import { AppearanceTable } from '../../flows/appearances/appearance-table';
import { t } from '../../language/words';
import { CopyField } from '../../ui/forms/copy-field';
import { LoadMore } from '../../ui/load-more';
import { Panel } from '../../ui/panel';
import { StatementTable } from '../../flows/paying-guests/statement-table';
import { Empty, Loaded } from '../../ui/states';
import { Tabs } from '../../ui/tabs';
import { EarningsSummary } from './earnings-summary';
import { MessageList } from './message-list';

const REFUSED = [400, 401, 403, 404];

const tabs = () =>
  [
    { value: 'messages', label: t('earnings.messages') },
    { value: 'statements', label: t('statement.list') },
    { value: 'shows', label: t('earnings.shows') },
  ] as const;

function DeadLink({ title, description }: { title: string; description: string }): ReactNode {
  return (
    <Panel>
      <Heading as="h1" srOnly>
        {t('earnings.title')}
      </Heading>
      <Empty icon={<Link2Off />} title={title} description={description} />
    </Panel>
  );
}

function GuestEarnings({ guestKey }: { guestKey: string }): ReactNode {
  const parts = useParts('GET /api/guest/earnings', { key: guestKey });
  const [tab, setTab] = useState<ReturnType<typeof tabs>[number]['value']>('messages');

  if (parts.error && REFUSED.includes(parts.error.status)) {
    return <DeadLink title={t('earnings.deadLink')} description={t('earnings.deadLinkNote')} />;
  }
  return (
    <Loaded query={parts} failure={t('earnings.failed')}>
      {({ pages, pages: [earnings] }) =>
        earnings && (
          <>
            <EarningsSummary earnings={earnings} />
            <Panel>
              <CopyField
                label={t('earnings.tipLink')}
                hint={t('earnings.tipLinkNote')}
                value={location.origin + shortLinkPath(earnings.guest)}
              />
            </Panel>
            <Panel>
              <Tabs label={t('app.details')} tabs={tabs()} value={tab} onChange={setTab}>
                {tab === 'messages' && (
                  <>
                    <MessageList messages={pages.flatMap(({ messages }) => messages)} />
                    <LoadMore parts={parts}>{t('earnings.older')}</LoadMore>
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
              {t('earnings.private')}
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
        <DeadLink title={t('earnings.partLink')} description={t('earnings.partLinkNote')} />
      )}
    </Stack>
  );
}
