import { useLayoutEffect } from 'react';
import type { Theme } from '#shared/contracts/appearance';
import type { PublicShow } from '#shared/contracts/shows';
import { defaultTheme } from '#shared/defaults';
import { stored } from '../base/stored';
import { followShow } from '../language/follow-show';
import { applyTheme } from '../ui/theme/apply-theme';
import { isStaffPage } from './staff-path';

const lastTheme = stored<Theme>('localStorage', 'theme');

/** Spares a returning user a flash of the default colours while the theme loads. */
export function applyLastTheme(): void {
  applyTheme({ ...defaultTheme, ...lastTheme.read() });
}

/** Keeps the page's colours and its word for stars in step with the organization. */
export function useBranding(show: PublicShow | undefined): void {
  const theme = show?.theme;

  useLayoutEffect(() => {
    if (!theme) return;
    applyTheme(theme);
    lastTheme.write(theme);
  }, [theme]);

  const locale = show?.locale;
  const starNames = isStaffPage(location.pathname) ? undefined : show?.content.stars;
  useLayoutEffect(() => locale && followShow(locale, starNames), [locale, starNames]);
}
