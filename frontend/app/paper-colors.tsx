import { useEffect, type ReactNode } from 'react';
import type { Theme } from '#shared/contracts/appearance';
import { defaultTheme } from '#shared/defaults';
import { themeVariables } from '#shared/theme/theme-variables';

/** Printers leave backgrounds out, so every theme prints dark on white, with its own accents. */
export function PaperColors({ theme = defaultTheme }: { theme?: Theme }): ReactNode {
  const { primaryColor, secondaryColor, darkMode } = theme;

  // Chakra's own shades, as for warnings, follow this class and not the variables.
  useEffect(() => {
    const follow = ({ type }: Event): void =>
      void document.documentElement.classList.toggle('dark', darkMode && type === 'afterprint');
    const listening = new AbortController();
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [darkMode]);

  const onPaper = themeVariables({
    ...defaultTheme,
    primaryColor,
    secondaryColor,
    backgroundColor: '#ffffff',
  });
  const colors = Object.entries(onPaper)
    .filter(([, value]) => value.startsWith('#'))
    .map(([name, value]) => `${name}:${value}!important;`);
  return <style>{`@media print{:root{${colors.join('')}color-scheme:light!important}}`}</style>;
}
