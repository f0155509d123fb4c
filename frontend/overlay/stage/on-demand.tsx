import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';

/** A part whose script is fetched when it is first drawn. If that fails, the rest stays on air. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactElement {
  const Part = lazy(() => load().catch(() => ({ default: (() => null) as ComponentType<Props> })));
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
