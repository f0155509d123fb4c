import type { UseQueryResult } from '@tanstack/react-query';
import type { Sounds } from '#shared/contracts/sounds';
import { updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction, type Action } from '../../api/use-action';
import type { ApiError } from '../../base/api-error';

/** Within the hour that its files' addresses last. */
const REFETCH_MS = 30 * 60_000;

export function useSounds(): UseQueryResult<Sounds, ApiError> {
  const query = useApi('GET /api/admin/sounds', {}, { refetchInterval: REFETCH_MS });
  useSocketEvent('overlay_updated', () => void query.refetch());
  return query;
}

export function showSounds(changed: Partial<Sounds>): void {
  updateCached('GET /api/admin/sounds', (held) => ({ ...held, ...changed }));
}

export function useSaveSounds(
  options: { onSuccess?: () => void; onError?: (error: ApiError) => void } = {},
): Action<'PUT /api/admin/sounds'> {
  return useAction('PUT /api/admin/sounds', {
    ...options,
    refreshes: ['GET /api/admin/sounds'],
    onSuccess(reply) {
      showSounds(reply);
      options.onSuccess?.();
    },
  });
}
