import { appearanceRoutes } from '#shared/contracts/appearance';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../settings/change-setting';
import { themeSlot } from '../../store/entities/settings';

export const handler = route(
  appearanceRoutes.saveTheme,
  async ({ caller, body: { isDarkMode, ...changes } }) => {
    const theme = await changeSetting(caller, themeSlot(), 'Changed the theme', (before) => ({
      ...before,
      ...changes,
      darkMode: isDarkMode ?? changes.darkMode ?? before.darkMode,
    }));
    await announce({ topic: 'theme' });
    return { theme: { ...theme, isDarkMode: theme.darkMode } };
  },
);
