import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { SocketEvent } from '#shared/contracts/events';
import type { Reply } from '#shared/contracts/index';
import type { ApiError } from '../../base/api-error';
import type { Request } from '../../api/client';
import { refresh, useApi, type Read } from '../../api/queries';
import { useSocketEvent, useSocketOpen } from '../../api/socket';
import { Errand } from '../../overlay/link/errand';
import { browserClock } from '../../overlay/queue/clock';

/** Even with a socket: an overlay that dies sends no event. */
const POLL_MS = { withSocket: 10_000, without: 2_500 };
/** A rush sends events faster than reads return, and each new read would cancel the last. */
const REST_MS = 300;
/** A part that follows alerts changes all through a show, and each read is on the bill. */
const ALERTS_REST_MS = 1_000;

type Part = Extract<SocketEvent, { type: 'monitor_updated' }>['part'];

interface LiveOptions<Call extends Read> {
  followsAlerts?: boolean;
  query?: Request<Call>['query'];
}

/** A part of the control room, read again when the socket says that it changed. */
export function useLiveRead<Call extends Read>(
  call: Call,
  part: Part,
  { followsAlerts = false, query }: LiveOptions<Call> = {},
): UseQueryResult<Reply<Call>, ApiError> {
  const [reading] = useState(
    () =>
      new Errand(browserClock, followsAlerts ? ALERTS_REST_MS : REST_MS, async () => {
        if (!document.hidden) await refresh(call);
      }),
  );
  useSocketEvent('monitor_updated', (event) => event.part === part && reading.request());
  useSocketEvent('alerts', () => followsAlerts && reading.request());
  const refetchInterval = useSocketOpen() ? POLL_MS.withSocket : POLL_MS.without;
  return useApi(call, (query ? { query } : {}) as Request<Call>, {
    refetchInterval,
    placeholderData: (held) => held,
  });
}
