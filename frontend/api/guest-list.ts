import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#shared/contracts/index';
import type { ApiError } from '../base/api-error';
import { api } from './client';

type ListCall = 'GET /api/guests' | 'GET /api/guest-history/with-stats';
type Query = { search?: string; showAll?: string };

/** Every guest that matches, by name. It is read in parts, as a long list does not fit one reply. */
export async function readGuestList<Call extends ListCall>(
  call: Call,
  query: Query = {},
): Promise<Reply<Call>> {
  const guests = [];
  for (let resume: string | undefined = 'start'; resume;) {
    const part: Reply<ListCall> = await api(call as ListCall, { query: { ...query, resume } });
    guests.push(...part.guests);
    ({ resume } = part);
  }
  return { guests: guests.sort((a, b) => a.name.localeCompare(b.name, 'en')) } as Reply<Call>;
}

export function useGuestList<Call extends ListCall>(
  call: Call,
  query: Query = {},
  options: Omit<UseQueryOptions<Reply<Call>, ApiError>, 'queryKey' | 'queryFn'> = {},
): UseQueryResult<Reply<Call>, ApiError> {
  return useQuery({
    queryKey: [call, query],
    queryFn: () => readGuestList(call, query),
    ...options,
  });
}
