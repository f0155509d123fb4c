import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import type { Reply } from '#shared/contracts/index';
import type { ApiError } from '../base/api-error';
import { api } from './client';

const SHOWS = 'GET /api/admin/shows';
type Shows = Reply<typeof SHOWS>;

/** The latest shows, the last to start first. `fetchNextPage` adds earlier ones. */
export function useShows(
  options: { refetchInterval?: number } = {},
): UseInfiniteQueryResult<Shows, ApiError> {
  return useInfiniteQuery({
    queryKey: [SHOWS],
    queryFn: ({ pageParam }) => api(SHOWS, { query: { resume: pageParam } }),
    initialPageParam: 'start',
    getNextPageParam: ({ resume }) => resume,
    select({ pages }) {
      const byId = new Map(pages.flatMap(({ shows }) => shows).map((show) => [show.id, show]));
      const shows = [...byId.values()].sort((a, b) => b.startedAt.localeCompare(a.startedAt));
      return { ...(pages[0] as Shows), shows };
    },
    ...options,
  });
}
