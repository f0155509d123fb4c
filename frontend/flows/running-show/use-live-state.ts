import type { UseQueryResult } from '@tanstack/react-query';
import type { OverlayState } from '#shared/contracts/overlay';
import { applyPushed, refresh, useApi } from '../../api/queries';
import { useSocketEvent, useSocketOpen } from '../../api/socket';
import type { ApiError } from '../../base/api-error';
import { applyEvent } from '../../overlay/link/scene';

const STATE = 'GET /api/overlay/state';
/** Even with a socket: a push can be lost. */
const POLL_MS = { withSocket: 30_000, without: 5_000 };

/** What the overlay draws, for staff: never the CDN's copy, and with totals that rise as gifts land. */
export function useLiveState(): UseQueryResult<OverlayState, ApiError> {
  useSocketEvent('totals', (event) =>
    applyPushed(STATE, (state) => applyEvent({ totalVersions: {}, ...state }, event)),
  );
  useSocketEvent('contests_updated', (event) =>
    applyPushed(STATE, (state) => applyEvent({ totalVersions: {}, ...state }, event)),
  );
  useSocketEvent('lineup_updated', () => void refresh(STATE));
  useSocketEvent('overlay_updated', () => void refresh(STATE));
  const refetchInterval = useSocketOpen() ? POLL_MS.withSocket : POLL_MS.without;
  return useApi(STATE, {}, { refetchInterval });
}
