import { useEffect, type ReactNode } from 'react';
import { Failed } from '../ui/states';
import { reloadOnce } from './reload-once';

export function BrokenPage(): ReactNode {
  return <Failed title="This page could not be shown" onRetry={() => location.reload()} />;
}

/** Stands in for a page whose script did not arrive. */
export function MissingPage(): ReactNode {
  useEffect(reloadOnce, []);
  return <Failed error="Check your connection and try again." onRetry={() => location.reload()} />;
}
