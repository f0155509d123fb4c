import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { usePublicShow } from '../api/use-public-show';
import { useIsShowLocaleKnown } from '../base/show-locale';
import { Loaded } from '../ui/states';

/** Holds back pages that show or read amounts until the currency is known: a guess would misread them. */
export function WithShowLocale(): ReactNode {
  const { error, refetch } = usePublicShow({ live: false });
  if (useIsShowLocaleKnown()) return <Outlet />;
  return (
    <Loaded
      query={{ data: undefined, error, refetch }}
      failure="Failed to load the show's currency"
    >
      {() => null}
    </Loaded>
  );
}
