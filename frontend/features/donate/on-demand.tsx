import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import type { PublicShow } from '#shared/contracts/shows';
import { t } from '../../language/words';

function Missing(): ReactNode {
  return (
    <p className="tip-note" role="alert">
      {t('refusal.offline')} <a href={location.href}>{t('tip.tryAgain')}</a>
    </p>
  );
}

/** A part that the form works without, and whose script is fetched when it is first shown. */
function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  roomRem: (props: Props) => number = () => 0,
  Instead: () => ReactNode = Missing,
): (props: Props) => ReactNode {
  const Part = lazy(() => load().catch(() => ({ default: Instead })));
  return (props) => (
    <Suspense fallback={roomRem(props) > 0 && <div style={{ height: `${roomRem(props)}rem` }} />}>
      <Part {...props} />
    </Suspense>
  );
}

export const TipOutcome = onDemand(
  () => import('./tip-outcome'),
  () => 26,
);
export const NextShow = onDemand(
  () => import('./next-show'),
  () => 17,
);
export const EarlierTipNote = onDemand(() => import('./earlier-tip-note'));

const contests = () => import('./tip-contests');
const Nothing = (): null => null;

/** About what the cards take on a phone. `Steady` makes up the difference. */
function contestsRem({ show: { round, poll, milestones } }: { show: PublicShow }): number {
  const rows = Math.min(3.5, Math.ceil((round?.sides.length ?? 0) / 2));
  const roundRem = rows === 1 ? 12.125 : 5.875 + 3.625 * rows;
  const parts = [
    milestones.length && 3.125,
    round && roundRem,
    poll && 6.375 + 3.125 * poll.options.length,
  ];
  return parts.reduce<number>((sum, rem) => (rem ? sum + rem + 0.75 : sum), -0.75);
}

export const TipContests = onDemand(
  async () => ({ default: (await contests()).TipContests }),
  contestsRem,
);
export const RoundTicker = onDemand(
  async () => ({ default: (await contests()).RoundTicker }),
  undefined,
  Nothing,
);
export const SideMark = onDemand(
  async () => ({ default: (await contests()).SideMark }),
  undefined,
  Nothing,
);
