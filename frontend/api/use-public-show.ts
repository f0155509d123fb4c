import { replaceEqualDeep, type UseQueryResult } from '@tanstack/react-query';
import type { PublicShow } from '#shared/contracts/shows';
import type { ApiError } from '../base/api-error';
import { newestContests } from './newest-contests';
import { useApi } from './queries';
import { isContestOn, showPollMs } from './show-pace';
import { useSocketOpen } from './socket';

const FRESH_MS = 5_000;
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
  const isPushed = useSocketOpen();
  return useApi(
    'GET /api/public/show',
    {},
    {
      staleTime: FRESH_MS,
      structuralSharing: (held, fresh) =>
        keepNewest(held as PublicShow | undefined, fresh as PublicShow),
      refetchInterval({ state: { data, status } }) {
        if (!data || status === 'error') return FRESH_MS;
        if (live) return showPollMs({ hasSocket: isPushed, isContestOn: isContestOn(data) });
        return hasSocket ? false : SLOW_POLL_MS;
      },
    },
  );
}
