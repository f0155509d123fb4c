import type { Theme } from '#shared/contracts/appearance';
import { themeVariables } from '#shared/theme/theme-variables';

/** Restyles the whole page. */
export function applyTheme(theme: Theme): void {
  const { style, classList } = document.documentElement;
  for (const [name, value] of Object.entries(themeVariables(theme))) style.setProperty(name, value);
  style.colorScheme = theme.darkMode ? 'dark' : 'light';
  classList.toggle('dark', theme.darkMode);
}
