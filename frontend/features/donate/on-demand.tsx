import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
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
  heightRem: number,
): (props: Props) => ReactNode {
  const Part = lazy(() => load().catch(() => ({ default: Missing })));
  const room = heightRem > 0 && <div style={{ height: `${heightRem}rem` }} />;
  return (props) => (
    <Suspense fallback={room}>
      <Part {...props} />
    </Suspense>
  );
}

export const TipOutcome = onDemand(() => import('./tip-outcome'), 26);
export const NextShow = onDemand(() => import('./next-show'), 17);
export const EarlierTipNote = onDemand(() => import('./earlier-tip-note'), 0);
