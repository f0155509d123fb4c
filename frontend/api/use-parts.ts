import {
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import type { Reply } from '#shared/contracts/index';
import type { ApiError } from '../base/api-error';
import { api, type Request } from './client';

type PartedRead =
  | 'GET /api/admin/activity'
  | 'GET /api/admin/outside-tips'
  | 'GET /api/guest/earnings'
  | 'GET /api/admin/guests/{id}/statements';

/** Reads a route that replies in parts. `fetchNextPage` sends the last part's `resume` back. */
export function useParts<Call extends PartedRead>(
  call: Call,
  query: Record<string, string> = {},
  params?: { id: string },
): UseInfiniteQueryResult<InfiniteData<Reply<Call>>, ApiError> {
  return useInfiniteQuery({
    queryKey: [call, query, params],
    queryFn: ({ pageParam }) =>
      api(call, { params, query: { ...query, resume: pageParam } } as Request<Call>),
    initialPageParam: '',
    getNextPageParam: ({ resume }: Reply<PartedRead>) => resume,
  });
}
