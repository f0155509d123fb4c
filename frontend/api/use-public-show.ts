import { replaceEqualDeep, type UseQueryResult } from '@tanstack/react-query';
import type { PublicShow } from '#shared/contracts/shows';
import type { ApiError } from '../base/api-error';
import { newestContests } from './newest-contests';
import { useApi } from './queries';

const POLL_MS = 5_000;
const SLOW_POLL_MS = 30_000;

/** The CDN's copy may be older than a push, and would take a round off the page for a moment. */
function keepNewest(held: PublicShow | undefined, fresh: PublicShow): PublicShow {
  return held ? replaceEqualDeep(held, { ...fresh, ...newestContests(held, fresh) }) : fresh;
}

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
      structuralSharing: (held, fresh) =>
        keepNewest(held as PublicShow | undefined, fresh as PublicShow),
      refetchInterval({ state }) {
        if (live || state.status === 'error') return POLL_MS;
        return hasSocket ? false : SLOW_POLL_MS;
      },
    },
  );
}
