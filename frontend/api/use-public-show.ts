import type { UseQueryResult } from '@tanstack/react-query';
import type { PublicShow } from '#shared/contracts/shows';
import type { ApiError } from '../base/api-error';
import { useApi } from './queries';

const POLL_MS = 5_000;
const SLOW_POLL_MS = 30_000;

/**
 * The organization, line-up, pricing, settings, theme and page text. Hidden tabs do not poll.
 * Pass `{ live: false }` where running totals are not shown: the socket brings all the rest, or,
 * with `{ hasSocket: false }`, a slow poll does.
 */
export function usePublicShow({ live = true, hasSocket = true } = {}): UseQueryResult<
  PublicShow,
  ApiError
> {
  return useApi(
    'GET /api/public/show',
    {},
    {
      staleTime: POLL_MS,
      refetchInterval({ state }) {
        if (live || state.status === 'error') return POLL_MS;
        return hasSocket ? false : SLOW_POLL_MS;
      },
    },
  );
}
