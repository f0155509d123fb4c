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
  | 'GET /api/admin/shows'
  | 'GET /api/guest/earnings'
  | 'GET /api/admin/guests/{id}/statements';

interface PartsOptions<Call extends PartedRead, Data> {
  refetchInterval?: number;
  select?: (parts: InfiniteData<Reply<Call>>) => Data;
}

/**
 * Reads a route that replies in parts. The first part is asked for with the query's own `resume`,
 * if it has one, and `fetchNextPage` sends the last part's back.
 */
export function useParts<Call extends PartedRead, Data = InfiniteData<Reply<Call>>>(
  call: Call,
  query: Record<string, string> = {},
  params?: { id: string },
  options: PartsOptions<Call, Data> = {},
): UseInfiniteQueryResult<Data, ApiError> {
  return useInfiniteQuery({
    queryKey: [call, query, params],
    queryFn: ({ pageParam }) =>
      api(call, { params, query: { ...query, resume: pageParam } } as Request<Call>),
    initialPageParam: query.resume ?? '',
    getNextPageParam: ({ resume }: Reply<PartedRead>) => resume,
    ...options,
  });
}
