import { Grid, Stack, useBreakpointValue } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { hasRole } from '#shared/roles';
import { refresh, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useMe } from '../../api/use-me';
import { Stage } from '../../overlay/stage/stage';
import { Notice } from '../../ui/notice';
import { PageHeader } from '../../ui/page-header';
import { Loaded } from '../../ui/states';
import { AddressPanel } from './address-panel';
import { ControlKeyPanel } from './control-key-panel';
import { Frame, frameShapes } from './frame';
import { LayoutEditor } from './layout-editor';
import { PartsPanel } from './parts-panel';
import { TiersPanel } from './tiers-panel';

const STATE = 'GET /api/overlay/state';
/** Viewers' sockets carry no totals. */
const POLL_MS = 5_000;

function ViewerStage({ state }: { state: OverlayState }): ReactNode {
  const shape = useBreakpointValue({ base: 'portrait', md: 'wide' } as const, { ssr: false });
  return (
    <Stack gap="4">
      {state.guests.length === 0 && (
        <Notice status="info">No live guests at the moment. Check back later!</Notice>
      )}
      <Frame ratio={frameShapes[shape ?? 'wide'].ratio}>
        <Stage still state={state} />
      </Frame>
    </Stack>
  );
}

function AdminStage({ state }: { state: OverlayState }): ReactNode {
  return (
    <Grid
      gap="5"
      alignItems="start"
      templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 24rem' }}
    >
      <LayoutEditor state={state} />
      <Stack gap="5" gridRow={{ xl: 'span 3' }}>
        <PartsPanel design={state.design} />
        <TiersPanel state={state} />
      </Stack>
      <AddressPanel />
      <ControlKeyPanel donateUrl={state.donateUrl} />
    </Grid>
  );
}

export default function OverlayPage(): ReactNode {
  const isAdmin = hasRole(useMe()?.role ?? 'viewer', 'admin');
  const query = useApi(STATE, {}, { refetchInterval: POLL_MS });
  const readAgain = (): void => void (document.hidden || refresh(STATE));
  useSocketEvent('overlay_updated', readAgain);
  useSocketEvent('lineup_updated', readAgain);
  useSocketEvent('theme_updated', readAgain);

  return (
    <>
      <PageHeader
        title="Overlay"
        subtitle={
          isAdmin
            ? 'What OBS lays over your video. Every change here goes on air at once.'
            : 'The guests and their stars, as they appear on the show.'
        }
      />
      <Loaded query={query} failure="Failed to load the overlay">
        {(state) => (isAdmin ? <AdminStage state={state} /> : <ViewerStage state={state} />)}
      </Loaded>
    </>
  );
}
