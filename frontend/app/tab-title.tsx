import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useMe } from '../api/use-me';
import { placeOf } from './staff-pages';
import { useTabTitle } from './use-tab-title';

/** Staff keep several pages open side by side, so theirs begin with the page's name. */
export function TabTitle({ organization }: { organization: string | undefined }): ReactNode {
  const page = placeOf(useMe()?.role ?? 'viewer', useLocation().pathname)?.page.name;
  useTabTitle(organization, page);
  return null;
}
