import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Theme } from '#shared/contracts/appearance';
import { themeVariables } from '#shared/theme/theme-variables';

/** Shows its children in another theme than the page's. Colours must be `#rrggbb`. */
export function ThemeScope({ theme, ...box }: { theme: Theme } & BoxProps): ReactNode {
  const mode = theme.darkMode ? 'dark' : 'light';
  return (
    <Box
      className={`chakra-theme ${mode}`}
      style={{ ...themeVariables(theme), colorScheme: mode }}
      colorPalette="brand"
      bg="bg"
      color="fg"
      fontFamily="body"
      {...box}
    />
  );
}
