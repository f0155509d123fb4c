import {
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import type { Reply } from '#shared/contracts/index';
import type { ApiError } from '../base/api-error';
import { api, type Request } from './client';

type PartedRead = 'GET /api/admin/activity' | 'GET /api/guest/earnings';

/** Reads a route that replies in parts. `fetchNextPage` sends the last part's `resume` back. */
export function useParts<Call extends PartedRead>(
  call: Call,
  query: { key?: string } = {},
): UseInfiniteQueryResult<InfiniteData<Reply<Call>>, ApiError> {
  return useInfiniteQuery({
    queryKey: [call, query],
    queryFn: ({ pageParam }) =>
      api(call, { query: { ...query, resume: pageParam } } as Request<Call>),
    initialPageParam: '',
    getNextPageParam: ({ resume }: Reply<PartedRead>) => resume,
  });
}
