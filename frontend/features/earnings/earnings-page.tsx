import { Heading, Stack, Text } from '@chakra-ui/react';
import { Link2Off } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { shortLinkPath } from '#shared/short-link';
import { useParts } from '../../api/use-parts';
import { t } from '../../language/words';
import { CopyField } from '../../ui/forms/copy-field';
import { Panel } from '../../ui/panel';
import { Empty, Loaded } from '../../ui/states';
import { Tabs } from '../../ui/tabs';
import { AccountPanel } from './account-panel';
import type { ListName } from './earnings';
import { EarningsBreakdown } from './earnings-breakdown';
import { EarningsList } from './earnings-list';
import { EarningsSummary } from './earnings-summary';
import { useGuestKey } from './guest-key';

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
  const parts = useParts('GET /api/guest/earnings', { key: guestKey, list: 'messages' });
  const [tab, setTab] = useState<ListName>('messages');

  if (parts.error && REFUSED.includes(parts.error.status)) {
    return <DeadLink title={t('earnings.deadLink')} description={t('earnings.deadLinkNote')} />;
  }
  return (
    <Loaded query={parts} failure={t('earnings.failed')}>
      {({ pages: [earnings] }) =>
        earnings && (
          <>
            <EarningsSummary earnings={earnings} />
            <AccountPanel guestKey={guestKey} />
            <EarningsBreakdown earnings={earnings} />
            <Panel>
              <CopyField
                label={t('earnings.tipLink')}
                hint={t('earnings.tipLinkNote')}
                value={location.origin + shortLinkPath(earnings.guest)}
              />
            </Panel>
            <Panel>
              <Tabs label={t('app.details')} tabs={tabs()} value={tab} onChange={setTab}>
                <EarningsList key={tab} guestKey={guestKey} list={tab} />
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
  const key = useGuestKey();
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
