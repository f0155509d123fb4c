import { Grid, Stack } from '@chakra-ui/react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { hasRole } from '#shared/roles';
import { useMe } from '../../api/use-me';
import { AddOutsideTip } from '../../flows/outside-tips/add-outside-tip';
import { WebhookOffNotice } from '../../flows/webhooks/webhook-off-notice';
import { Notice } from '../../ui/notice';
import { PageHeader } from '../../ui/page-header';
import { AirConsole } from './air-console';
import { BanDialog, type BanTarget } from './ban-dialog';
import { BansPanel } from './bans-panel';
import { ContestDesks } from './contests/contest-desks';
import { FilterPanel } from './filter-panel';
import { PendingPanel } from './pending-panel';
import { RecentAlerts } from './recent-alerts';
import { RehearsalPanel } from './rehearsal-panel';
import { ScorePanel } from './score-panel';
import { useLiveRead } from './use-live-read';

export default function MonitorPage(): ReactNode {
  const isAdmin = hasRole(useMe()?.role ?? 'viewer', 'admin');
  const air = useLiveRead('GET /api/monitor/air', 'air', { followsAlerts: true });
  const [banTarget, setBanTarget] = useState<BanTarget>();
  // On a slow phone, the queue's buttons and the pending messages come first.
  const showsTheRest = useDeferredValue(air.isFetched, false);

  return (
    <>
      <PageHeader
        title="Control room"
        subtitle="Monitor Mode, bans and the overlay’s queue: decide what goes on air."
        actions={isAdmin && <AddOutsideTip />}
      />
      <Stack gap="5">
        {air.isRefetchError && (
          <Notice status="warning" title="This page is out of date">
            The server is not answering. The page keeps trying by itself.
          </Notice>
        )}
        {isAdmin && <WebhookOffNotice />}
        <AirConsole air={air} isAdmin={isAdmin} onBan={setBanTarget} />
        <Grid
          gap="5"
          alignItems="start"
          templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' }}
        >
          <PendingPanel isAdmin={isAdmin} onBan={setBanTarget} />
          {showsTheRest && (
            <Stack gap="5" display={{ base: 'contents', lg: 'flex' }}>
              <ContestDesks isAdmin={isAdmin} />
              <RecentAlerts air={air} onBan={setBanTarget} />
              <ScorePanel />
              <RehearsalPanel />
              <BansPanel />
              <FilterPanel />
            </Stack>
          )}
        </Grid>
      </Stack>
      {banTarget && <BanDialog target={banTarget} onClose={() => setBanTarget(undefined)} />}
    </>
  );
}
