import type { UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#shared/contracts/index';
import { useApi } from '../../api/queries';
import type { ApiError } from '../../base/api-error';

export const WEBHOOKS = 'GET /api/admin/webhooks';
const POLL_MS = 10_000;

/** `log` is the id of the webhook whose deliveries are wanted too. With no webhook, it rests. */
export function useWebhooks(log?: string): UseQueryResult<Reply<typeof WEBHOOKS>, ApiError> {
  return useApi(WEBHOOKS, log ? { query: { log } } : {}, {
    refetchInterval: ({ state }) => state.data?.webhooks.length !== 0 && POLL_MS,
  });
}
