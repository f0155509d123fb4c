import { Stack, useBreakpointValue } from '@chakra-ui/react';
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
import { AdminStage } from './admin-stage';
import { Frame, frameShapes } from '../../ui/video-frame';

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
            ? 'What OBS lays over your video.'
            : 'The guests and their stars, as they appear on the show.'
        }
      />
      <Loaded query={query} failure="Failed to load the overlay">
        {(state) => (isAdmin ? <AdminStage state={state} /> : <ViewerStage state={state} />)}
      </Loaded>
    </>
  );
}
