import { Stack, Text } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatStars } from '#shared/money';
import { useApi } from '../../api/queries';
import { EraseButton } from '../../flows/erasing/erase-button';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { formatShowDateTime } from '../../ui/show-dates';
import { Empty, Loaded } from '../../ui/states';
import { DismissButton } from './dismiss-button';
import { PersonRow } from './person-row';

const POLL_MS = 5_000;

export function RequestsPanel(): ReactNode {
  const query = useApi(
    'GET /api/admin/erasures',
    {},
    {
      refetchInterval: ({ state }) => (state.data?.running.length ? POLL_MS : false),
    },
  );
  return (
    <Panel title="Requests" description="Viewers ask from their History page. The oldest is first.">
      <Loaded query={query} failure="Failed to load the requests">
        {({ requests, requestCount, running }) => (
          <Stack gap="3">
            {running.map(({ jobId, kind, startedAt, failures }) => (
              <Notice key={jobId} status={failures > 0 ? 'warning' : 'info'}>
                Erasing {kind === 'outside-tipper' ? 'an outside tipper' : `a ${kind}`}, since{' '}
                {formatShowDateTime(startedAt)}.
                {failures > 0 && ' It stopped on an error, and is tried again by itself.'}
              </Notice>
            ))}
            {requestCount === 0 ? (
              <Empty
                icon={<ShieldCheck />}
                title="Nobody is waiting"
                description="For a request that came by email, find the person here."
              />
            ) : (
              <ul>
                {requests.map(
                  ({ id, username, primaryEmailAddress, stars, erasureRequestedAt = '' }) => (
                    <PersonRow
                      key={id}
                      name={username}
                      details={`${primaryEmailAddress ?? 'No email address'} · ${formatStars(stars)} · asked ${formatShowDateTime(erasureRequestedAt)}`}
                    >
                      <Stack direction={{ base: 'column', sm: 'row' }} gap="2">
                        <EraseButton person={{ kind: 'viewer', id, name: username, stars }} />
                        <DismissButton id={id} name={username} />
                      </Stack>
                    </PersonRow>
                  ),
                )}
              </ul>
            )}
            {requestCount > requests.length && (
              <Text color="fg.muted" textStyle="sm">
                {requestCount - requests.length} more follow these.
              </Text>
            )}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
