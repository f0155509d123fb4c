import { appearanceRoutes } from '#shared/contracts/appearance';
import { route } from '../../runtime/route';
import { themeSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(appearanceRoutes.getTheme, async () => {
  const theme = await read(themeSlot());
  return { theme: { ...theme, isDarkMode: theme.darkMode } };
});
