import { refresh, updateCached, useApi } from '../../api/queries';
import { useSocketEvent } from '../../api/socket';
import { useAction } from '../../api/use-action';
import type { ApiError } from '../../base/api-error';

const CONTESTS = 'GET /api/monitor/contests';
/** In case the push of its end is lost. */
const POLL_MS = 5_000;

interface TestAudience {
  isPlaying: boolean;
  isPending: boolean;
  error: ApiError | undefined;
  set: (playing: boolean) => void;
}

export function useTestAudience(onError?: (error: ApiError) => void): TestAudience {
  const { data } = useApi(
    CONTESTS,
    {},
    {
      refetchInterval: ({ state }) => (state.data?.testAudiencePlays ? POLL_MS : false),
    },
  );
  const isPlaying = data?.testAudiencePlays ?? false;
  // It may have ended, or someone else may have started it.
  useSocketEvent('contests_updated', ({ contests: { round, poll } }) => {
    if (isPlaying !== Boolean(round?.rehearsal || poll?.rehearsal)) void refresh(CONTESTS);
  });
  const { run, isPending, error } = useAction('PUT /api/monitor/test-audience', {
    refreshes: [CONTESTS],
    onSuccess: ({ playing }) =>
      updateCached(CONTESTS, (held) => ({ ...held, testAudiencePlays: playing })),
    onError,
  });
  return { isPlaying, isPending, error, set: (playing) => void run({ body: { playing } }) };
}
