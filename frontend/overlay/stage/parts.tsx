import type { ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import type { PartKind } from '#shared/scenes';
import { tierOf } from '#shared/tiers';
import type { Air } from '../queue/air';
import { AlertBanner } from './alert-banner';
import { ComboLane } from './combo-lane';
import { ContestPart } from './contest-parts';
import { GoalBar } from './goal-bar';
import { Logo } from './logo';
import { onDemand } from './on-demand';
import { PinnedMessage } from './pinned-message';
import { QrPanel, QrWithAddress } from './qr-code';
import { goalOf, hasMilestones, liveTotals } from './standings';
import { TopSupporters } from './top-supporters';

export interface PartProps {
  state: OverlayState;
  air: Air;
  /** Plays above the alert. */
  video?: ReactNode;
  /** Drawn in the app, and not on air. */
  still: boolean;
}

interface Part {
  /** For a part that comes and goes. Without it, the part is always up. */
  isUp?: (state: OverlayState) => boolean;
  /**
   * Fills the part's box, which is a CSS size container: size type in `cqw` and `cqh`. Presets ask
   * for about 760×110 px for `round` and `pinned`, and 380×300 for `poll`, and may give less.
   */
  draw: (props: PartProps) => ReactNode;
}

const Countdown = onDemand(() => import('./countdown'));
const Lineup = onDemand(() => import('./lineup'));
const Credits = onDemand(() => import('./credits'));

/** What each kind of part draws. The scene decides whether it has a box, and where. */
export const parts: Partial<Record<PartKind, Part>> = {
  countdown: { draw: ({ state }) => <Countdown state={state} /> },

  lineup: { draw: ({ state }) => <Lineup state={state} /> },

  credits: { draw: ({ state, still }) => <Credits state={state} still={still} /> },

  logo: {
    isUp: ({ organization }) => Boolean(organization.logoUrl),
    draw: ({ state }) => <Logo url={state.organization.logoUrl ?? ''} />,
  },

  qr: {
    draw: ({ state: { scene, donateUrl } }) =>
      scene.showAddress ? <QrWithAddress url={donateUrl} /> : <QrPanel url={donateUrl} />,
  },

  goal: {
    draw: ({ state, still }) => (
      <GoalBar goal={goalOf(state)} stars={liveTotals(state).showStars}>
        {hasMilestones(state) && <ContestPart kind="milestones" state={state} still={still} />}
      </GoalBar>
    ),
  },

  round: {
    isUp: ({ round }) => Boolean(round),
    draw: ({ state, still }) => <ContestPart kind="round" state={state} still={still} />,
  },

  poll: {
    isUp: ({ poll }) => Boolean(poll),
    draw: ({ state, still }) => <ContestPart kind="poll" state={state} still={still} />,
  },

  supporters: {
    draw: ({ state }) => <TopSupporters supporters={liveTotals(state).topSupporters} />,
  },

  pinned: {
    isUp: ({ pinned }) => Boolean(pinned),
    draw: ({ state: { pinned, design } }) =>
      pinned && (
        <PinnedMessage
          key={pinned.seq}
          alert={pinned}
          color={tierOf(pinned.stars, design.tiers).color}
        />
      ),
  },

  combos: { draw: ({ state, air }) => <ComboLane combos={air.combos} guests={state.guests} /> },

  alert: {
    draw: ({ state, air: { alert }, video }) => (
      <div className="ov-alert-lane" data-compact={state.scene.compactAlerts || undefined}>
        {video}
        {alert && <AlertBanner key={alert.key} showing={alert} guests={state.guests} />}
      </div>
    ),
  },
};

export function isPartUp(kind: PartKind, state: OverlayState): boolean {
  return kind in parts && (parts[kind]?.isUp?.(state) ?? true);
}
