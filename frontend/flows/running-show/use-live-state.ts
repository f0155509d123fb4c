import type { UseQueryResult } from '@tanstack/react-query';
import type { SocketEvent } from '#shared/contracts/events';
import type { OverlayState } from '#shared/contracts/overlay';
import { applyPushed, refresh, useApi } from '../../api/queries';
import { useSocketEvent, useSocketOpen } from '../../api/socket';
import type { ApiError } from '../../base/api-error';
import { applyEvent } from '../../overlay/link/scene';

const STATE = 'GET /api/overlay/state';
/** Even with a socket: a push can be lost. */
const POLL_MS = { withSocket: 30_000, without: 5_000 };

function apply(event: SocketEvent): void {
  applyPushed(STATE, (state) => applyEvent({ totalVersions: {}, ...state }, event));
}

/** What the overlay draws, for staff: never the CDN's copy, and with totals that rise as gifts land. */
export function useLiveState(): UseQueryResult<OverlayState, ApiError> {
  useSocketEvent('totals', apply);
  useSocketEvent('contests_updated', apply);
  useSocketEvent('controls_updated', apply);
  useSocketEvent('lineup_updated', () => void refresh(STATE));
  useSocketEvent('overlay_updated', () => void refresh(STATE));
  const refetchInterval = useSocketOpen() ? POLL_MS.withSocket : POLL_MS.without;
  return useApi(STATE, {}, { refetchInterval });
}
