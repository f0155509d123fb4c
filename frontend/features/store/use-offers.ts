import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Reply } from '#shared/contracts/index';
import { refresh, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import type { ApiError } from '../../base/api-error';

/** Open pages ask over this long when an offer starts or ends, and not all at one instant. */
const SPREAD_MS = 2_000;
/** A browser's timer cannot wait for more than 24 days, and a sleeping phone's runs late. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** The packages on sale, kept current as admins change them and as offers start and end. */
export function useOffers(): UseQueryResult<Reply<'GET /api/stars/packages'>, ApiError> {
  const [delayMs] = useState(() => Math.random() * SPREAD_MS);
  useSocketEvent('packages_updated', () => void refresh('GET /api/stars/packages'));
  return useApi(
    'GET /api/stars/packages',
    {},
    {
      refetchInterval({ state }) {
        const changesInMs = state.data?.changesInMs;
        return changesInMs ? Math.min(changesInMs + delayMs, LONGEST_WAIT_MS) : false;
      },
    },
  );
}
