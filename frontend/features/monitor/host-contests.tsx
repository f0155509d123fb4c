import type { ReactNode } from 'react';
import { useLiveState } from '../../flows/running-show/use-live-state';
import { liveTotals } from '../../overlay/stage/standings';
import { ContestStrip } from '../../ui/contests/contest-strip';

/** The scores and the clock as the overlay has them, for the host to call. */
export function HostContests(): ReactNode {
  const state = useLiveState().data;
  return state && <ContestStrip show={state} stars={liveTotals(state).showStars} mb="5" />;
}
