import {
  QueryCache,
  QueryClient,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Api, Reply } from '#shared/contracts/index';
import { ApiError } from '../base/api-error';
import { api, type Request } from './client';
import { isBusy, isGatewayFailure, retryDelayMs } from './retry';

const READ_RETRIES = 2;

export type Read = Extract<keyof Api, `GET ${string}`>;
type Address<Call extends Read> = Pick<Request<Call>, 'params' | 'query'>;
type ReadOptions<Call extends Read> = Omit<
  UseQueryOptions<Reply<Call>, ApiError>,
  'queryKey' | 'queryFn'
>;

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey: [call] }) {
      if (call !== 'GET /api/users/me') recheckUserAfter(error);
    },
  }),
  defaultOptions: {
    queries: {
      // Offline, a read fails and says so, where the default would leave a spinner turning.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) =>
        failures < READ_RETRIES &&
        (isBusy(error) ||
          isGatewayFailure(error) ||
          (error instanceof ApiError && error.status === 0)),
      retryDelay: retryDelayMs,
    },
  },
});

/** Reads a route: `useApi('GET /api/guests', { query: { search } })`. */
export function useApi<Call extends Read>(
  call: Call,
  address: Address<Call> = {},
  options: ReadOptions<Call> = {},
): UseQueryResult<Reply<Call>, ApiError> {
  return useQuery({ queryKey: [call, address], queryFn: () => api(call, address), ...options });
}

/** Fills the cache for `useApi(call)`. Resolves on a failure too. */
export function prefetch(call: Read): Promise<void> {
  return queryClient.prefetchQuery({ queryKey: [call, {}], queryFn: () => api(call) });
}

/** Fetches these routes again, whatever their parameters, wherever they are on screen. */
export async function refresh(...calls: Read[]): Promise<void> {
  await Promise.all(calls.map((call) => queryClient.invalidateQueries({ queryKey: [call] })));
}

/** A refusal may mean that the sign-in has expired or the role has changed. */
export function recheckUserAfter(error: unknown): void {
  const isRefusal = error instanceof ApiError && (error.status === 401 || error.status === 403);
  if (isRefusal) void refresh('GET /api/users/me');
}

/** Changes the replies held for a route, ahead of the next fetch. */
export function updateCached<Call extends Read>(
  call: Call,
  change: (reply: Reply<Call>) => Reply<Call>,
): void {
  queryClient.setQueriesData<Reply<Call>>({ queryKey: [call] }, (held) => held && change(held));
}

/**
 * Like `updateCached`, for what the socket pushes. A read that is already on its way may be older
 * than the push and would undo it, so the change is made again once that read has landed.
 */
export function applyPushed<Call extends Read>(
  call: Call,
  change: (reply: Reply<Call>) => Reply<Call>,
): void {
  const apply = (): void => updateCached(call, change);
  apply();
  const reading = queryClient
    .getQueryCache()
    .findAll({ queryKey: [call], fetchStatus: 'fetching' });
  for (const { promise } of reading) promise?.then(apply, () => {});
}
