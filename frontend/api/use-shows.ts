import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { Reply } from '#shared/contracts/index';
import type { ApiError } from '../base/api-error';
import { useParts } from './use-parts';

const SHOWS = 'GET /api/admin/shows';
type Shows = Reply<typeof SHOWS>;

function joinParts({ pages }: InfiniteData<Shows>): Shows {
  const byId = new Map(pages.flatMap(({ shows }) => shows).map((show) => [show.id, show]));
  const shows = [...byId.values()].sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  return { ...(pages[0] as Shows), shows };
}

/** The latest shows, the last to start first. `fetchNextPage` adds earlier ones. */
export function useShows(
  options: { refetchInterval?: number } = {},
): UseInfiniteQueryResult<Shows, ApiError> {
  return useParts(SHOWS, { resume: 'start' }, undefined, { ...options, select: joinParts });
}
