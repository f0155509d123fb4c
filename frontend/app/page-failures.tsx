import { useEffect, type ReactNode } from 'react';
import { t } from '../language/words';
import { Failed } from '../ui/states';
import { reloadOnce } from './reload-once';

export function BrokenPage(): ReactNode {
  return <Failed title={t('app.pageBroken')} onRetry={() => location.reload()} />;
}

/** Stands in for a page whose script did not arrive. */
export function MissingPage(): ReactNode {
  useEffect(reloadOnce, []);
  return <Failed error={t('app.checkConnection')} onRetry={() => location.reload()} />;
}
