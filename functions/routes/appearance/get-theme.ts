import { appearanceRoutes } from '#shared/contracts/appearance';
import { route } from '../../http/route';
import { themeSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(appearanceRoutes.getTheme, async () => {
  const theme = await read(themeSlot());
  return { theme: { ...theme, isDarkMode: theme.darkMode } };
});
