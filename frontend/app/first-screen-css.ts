import { defaultTheme } from '#shared/defaults';
import { themeCss } from '#shared/theme/theme-variables';

/** The build writes this into donate.html. It shows only when the show's own theme is out of reach. */
export const firstScreenCss = themeCss(defaultTheme);
