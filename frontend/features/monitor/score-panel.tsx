import type { ReactNode } from 'react';
import { Scoreboard } from '../../flows/running-show/scoreboard';
import { useLiveState } from '../../flows/running-show/use-live-state';
import { Panel } from '../../ui/panel';

export function ScorePanel(): ReactNode {
  const state = useLiveState().data;
  if (!state?.show) return null;
  return (
    <Panel
      title={state.design.score === 'show' ? 'Tonight’s score' : 'Accumulated stars'}
      description={state.show.title && <bdi>{state.show.title}</bdi>}
    >
      <Scoreboard state={state} />
    </Panel>
  );
}
